import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera';
import { Engine } from '@babylonjs/core/Engines/engine';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight';
import { Material } from '@babylonjs/core/Materials/material';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial';
import { Color3, Color4 } from '@babylonjs/core/Maths/math.color';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import '@babylonjs/core/Meshes/thinInstanceMesh';
import { Scene, ScenePerformancePriority } from '@babylonjs/core/scene';
import type { Art } from '../../../src/core/art';
import { type Job, type Peer, readPixel } from './peer';
import { channels, fieldToClip, Instances, LIGHT, voxelMesh } from './voxels';

/** Thin instances of a mesh for each piece of art, under one light with no highlights, with everything frozen. */
export async function createPeer(job: Job): Promise<Peer> {
  const { canvas } = job;
  const { width, height } = canvas;
  const engine = new Engine(canvas, false, { alpha: false, stencil: false, powerPreference: 'high-performance' });
  engine.setSize(width, height);
  const scene = new Scene(engine);
  scene.performancePriority = ScenePerformancePriority.Aggressive;
  // That priority turns clearing off, which suits only a scene that covers every pixel.
  scene.autoClear = true;
  scene.clearColor = new Color4(0, 0, 0, 1);
  scene.detachControl();
  new TargetCamera('lens', Vector3.Zero(), scene).freezeProjectionMatrix(Matrix.FromArray(fieldToClip(job)));
  new HemisphericLight('sky', new Vector3(...LIGHT), scene).specular = Color3.Black();

  const flocks = job.arts.map((art, place) => {
    const instances = new Instances(job, place, 4);
    return { instances, mesh: createMesh(art, instances, scene) };
  });
  await scene.whenReadyAsync();
  scene.render();
  scene.freezeMaterials();
  await new Promise<void>((resolve) => scene.freezeActiveMeshes(true, resolve));

  const gl = canvas.getContext('webgl2') as WebGL2RenderingContext;
  const stats = { drawCalls: flocks.length, triangles: 0 };
  return {
    stats,
    draw(bodies) {
      stats.triangles = 0;
      for (const { instances, mesh } of flocks) {
        instances.update(bodies);
        mesh.thinInstanceCount = instances.count;
        mesh.thinInstanceBufferUpdated('matrix');
        if (instances.colorsChange) mesh.thinInstanceBufferUpdated('color');
        stats.triangles += (instances.count * mesh.getTotalIndices()) / 3;
      }
      engine.beginFrame();
      scene.render();
      engine.endFrame();
    },
    finish: () => readPixel(gl),
  };
}

function createMesh(art: Art, instances: Instances, scene: Scene): Mesh {
  const { positions, normals, colors, indices } = voxelMesh(art);
  const material = new StandardMaterial(`art ${art.id}`, scene);
  material.specularColor = Color3.Black();
  material.sideOrientation = Material.CounterClockWiseSideOrientation;
  const mesh = new Mesh(material.name, scene);
  mesh.setVerticesData('position', positions).setVerticesData('normal', normals).setIndices(indices, null);
  if (colors) mesh.setVerticesData('color', colors, false, 3);
  else material.diffuseColor = new Color3(...channels(art.color));
  mesh.material = material;
  mesh.doNotSyncBoundingInfo = true;
  mesh.alwaysSelectAsActiveMesh = true;
  mesh.freezeWorldMatrix();
  mesh.thinInstanceSetBuffer('matrix', instances.matrices, 16, false);
  if (instances.colors) mesh.thinInstanceSetBuffer('color', instances.colors, 4, !instances.colorsChange);
  return mesh;
}
