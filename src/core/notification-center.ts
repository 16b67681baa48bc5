export type Observer<Note> = (notification: Note) => void;

interface Subscription<Note extends { name: string }> {
  readonly observer: Observer<Note>;
  readonly name: Note['name'] | undefined;
  active: boolean;
}

/** Tells observers what happened, in the order in which they subscribed. */
export class NotificationCenter<Note extends { name: string }> {
  // Replaced rather than edited, so that a delivery in progress keeps its place.
  private subscriptions: readonly Subscription<Note>[] = [];

  /** Observes notifications of one name, or all of them. */
  addObserver(observer: Observer<Note>, name?: Note['name']): void {
    this.subscriptions = [...this.subscriptions, { observer, name, active: true }];
  }

  /** Takes effect at once, even in the middle of a delivery. */
  removeObserver(observer: Observer<Note>): void {
    for (const subscription of this.subscriptions) {
      if (subscription.observer === observer) subscription.active = false;
    }
    this.subscriptions = this.subscriptions.filter(({ active }) => active);
  }

  post(notification: Note): void {
    for (const { observer, name, active } of this.subscriptions) {
      if (active && (name === undefined || name === notification.name)) observer(notification);
    }
  }
}
