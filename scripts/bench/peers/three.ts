import {
  AmbientLight,
  BufferGeometry,
  Camera,
  DirectionalLight,
  DynamicDrawUsage,
  Float32BufferAttribute,
  InstancedBufferAttribute,
  InstancedMesh,
  LinearSRGBColorSpace,
  MeshLambertMaterial,
  Scene,
  WebGLRenderer,
} from 'three';
import type { Art } from '../../../src/core/art';
import { type Job, type Peer, readPixel } from './peer';
import { channels, fieldToClip, Instances, LIGHT, voxelMesh } from './voxels';

/** An InstancedMesh with a Lambert material for each piece of art, with no sorting, culling or colour conversion. */
export async function createPeer(job: Job): Promise<Peer> {
  const renderer = new WebGLRenderer({ canvas: job.canvas, antialias: false, powerPreference: 'high-performance' });
  renderer.outputColorSpace = LinearSRGBColorSpace;
  renderer.sortObjects = false;
  const camera = new Camera();
  camera.projectionMatrix.fromArray(fieldToClip(job));

  const sun = new DirectionalLight(0xffffff, 0.53 * Math.PI);
  sun.position.set(...LIGHT);
  const flocks = job.arts.map((art, place) => {
    const instances = new Instances(job, place, 3);
    return { instances, mesh: createMesh(art, instances) };
  });
  const scene = new Scene().add(new AmbientLight(0xffffff, 0.52 * Math.PI), sun, ...flocks.map(({ mesh }) => mesh));
  scene.updateMatrixWorld();
  scene.matrixWorldAutoUpdate = false;

  const stats = { drawCalls: 0, triangles: 0 };
  return {
    stats,
    draw(bodies) {
      for (const { instances, mesh } of flocks) {
        instances.update(bodies);
        mesh.count = instances.count;
        mesh.instanceMatrix.needsUpdate = true;
        if (mesh.instanceColor && instances.colorsChange) mesh.instanceColor.needsUpdate = true;
      }
      renderer.render(scene, camera);
      stats.drawCalls = renderer.info.render.calls;
      stats.triangles = renderer.info.render.triangles;
    },
    finish: () => readPixel(renderer.getContext()),
  };
}

function createMesh(art: Art, instances: Instances): InstancedMesh {
  const { positions, normals, colors, indices } = voxelMesh(art);
  const geometry = new BufferGeometry()
    .setIndex(indices)
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('normal', new Float32BufferAttribute(normals, 3));
  const material = new MeshLambertMaterial({ vertexColors: colors !== undefined });
  if (colors) geometry.setAttribute('color', new Float32BufferAttribute(colors, 3));
  else material.color.setRGB(...channels(art.color));

  const mesh = new InstancedMesh(geometry, material, 0);
  mesh.frustumCulled = false;
  mesh.instanceMatrix = new InstancedBufferAttribute(instances.matrices, 16).setUsage(DynamicDrawUsage);
  if (instances.colors) mesh.instanceColor = new InstancedBufferAttribute(instances.colors, 3);
  if (instances.colorsChange) mesh.instanceColor?.setUsage(DynamicDrawUsage);
  return mesh;
}
