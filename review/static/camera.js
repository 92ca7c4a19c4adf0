// The view of the scan. It is orthographic, so a millimetre is the same length anywhere on the screen.

import { Matrix4, OrthographicCamera, Quaternion, Vector3 } from "./vendor/three.js";

const [X, Y, Z] = [new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1)];
const turn = (axis, degrees) => new Quaternion().setFromAxisAngle(axis, (degrees * Math.PI) / 180);
const REACH = 4; // of the frame's field, in front of and behind the target

/** Yaw and pitch in degrees. Left and right are the subject's. */
export const DIRECTIONS = { Front: [0, 0], Right: [-80, 0], Left: [80, 0], Below: [0, 55] };

export class Camera {
  lens = new OrthographicCamera();
  target = new Vector3();
  rotation = new Quaternion();
  frame = { centre: [0, 0, 0], axes: [X, Y, Z].map((axis) => axis.toArray()), field: 1 };
  zoom = 1;
  width = 1;
  height = 1;

  /** File units to a CSS pixel. */
  get pixel() {
    return this.frame.field / this.zoom / Math.min(this.height, 1.1 * this.width);
  }

  /** The direction in which the viewer looks. */
  get gaze() {
    return Z.clone().applyQuaternion(this.rotation).negate();
  }

  look(direction, frame = this.frame) {
    const [yaw, pitch] = DIRECTIONS[direction];
    Object.assign(this, { frame, zoom: 1 });
    this.target.fromArray(frame.centre);
    this.rotation.setFromRotationMatrix(new Matrix4().makeBasis(...frame.axes.map((axis) => new Vector3(...axis))));
    this.rotation.multiply(turn(Y, yaw)).multiply(turn(X, pitch));
  }

  /** Turns the scan rightwards and downwards. It spins about its own vertical for as long as that is upright. */
  orbit(right, down) {
    const [up, ours] = [new Vector3(...this.frame.axes[1]), Y.clone().applyQuaternion(this.rotation)];
    const level = Math.abs(up.dot(X.clone().applyQuaternion(this.rotation))) < 0.05 && up.dot(ours) > 0.3;
    this.rotation
      .premultiply(turn(level ? up : ours, -right))
      .multiply(turn(X, -down))
      .normalize();
  }

  roll(degrees) {
    this.rotation.multiply(turn(Z, degrees));
  }

  pan(right, down) {
    this.target.copy(this.pointAt(this.width / 2 - right, this.height / 2 - down));
  }

  /** Keeps still what is at that pixel. */
  magnify(factor, x = this.width / 2, y = this.height / 2) {
    const before = this.pointAt(x, y);
    this.zoom = Math.min(Math.max(this.zoom * factor, 0.2), 30);
    this.target.add(before.sub(this.pointAt(x, y)));
  }

  /** A place's pixel, and its distance in front of the target. */
  project(xyz) {
    const { x, y, z } = new Vector3(...xyz).sub(this.target).applyQuaternion(this.rotation.clone().invert());
    return { x: this.width / 2 + x / this.pixel, y: this.height / 2 - y / this.pixel, z };
  }

  pointAt(x, y, z = 0) {
    const offset = new Vector3((x - this.width / 2) * this.pixel, (this.height / 2 - y) * this.pixel, z);
    return offset.applyQuaternion(this.rotation).add(this.target);
  }

  rayStart(x, y) {
    return this.pointAt(x, y, REACH * this.frame.field);
  }

  /** The same view, for three.js. */
  updatedLens() {
    const [right, top, far] = [(this.pixel * this.width) / 2, (this.pixel * this.height) / 2, REACH * this.frame.field];
    Object.assign(this.lens, { left: -right, right, bottom: -top, top, near: -far, far }).updateProjectionMatrix();
    this.lens.position.copy(this.target);
    this.lens.quaternion.copy(this.rotation);
    return this.lens;
  }
}
