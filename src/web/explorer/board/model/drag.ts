import { type Edit, isSameScene, type Scene } from './scene';

/** The edits of a drag so far, and what they make of the scene that it began on. */
export interface Drag {
  readonly before: Scene;
  readonly edits: readonly Edit[];
  readonly after: Scene;
}

export function beginDrag(scene: Scene): Drag {
  return { before: scene, edits: [], after: scene };
}

export function extendDrag({ before, edits, after }: Drag, edit: Edit): Drag {
  return { before, edits: [...edits, edit], after: edit(after) };
}

/** The whole drag as one edit. It is worked out again only if the scene has changed under it. */
export function asEdit({ before, edits, after }: Drag): Edit {
  return (scene) =>
    isSameScene(scene, before) ? after : edits.reduce((edited, edit) => edit(edited), scene);
}
