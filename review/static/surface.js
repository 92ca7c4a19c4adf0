// A scan's triangles: fetching them, drawing them and casting rays at them. Everything is in file units.

import { request } from "./api.js";
import {
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  Mesh,
  MeshBVH,
  Ray,
  ShaderMaterial,
  Texture,
  Vector3,
} from "./vendor/three.js";

export const SHADINGS = ["Texture", "Plain", "Curvature"];

const vertexShader = `
  attribute vec4 shape;
  attribute vec3 colour;
  varying vec4 vShape;
  varying vec3 vColour;
  varying vec2 vUv;
  void main() {
    vShape = vec4(normalMatrix * shape.xyz, shape.w);
    vColour = colour;
    vUv = vec2(uv.x, 1.0 - uv.y);
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

// Scanners wind triangles either way, so the side that faces the viewer is the one that is lit.
const fragmentShader = `
  uniform int shading;
  uniform sampler2D picture;
  varying vec4 vShape;
  varying vec3 vColour;
  varying vec2 vUv;
  void main() {
    vec3 normal = normalize(vShape.xyz + vec3(0.0, 0.0, 1e-6));
    normal *= normal.z < -0.2 ? -1.0 : 1.0;
    float key = max(dot(normal, vec3(-0.40, 0.50, 0.77)), 0.0);
    float light = 0.18 + 0.58 * key + 0.29 * max(dot(normal, vec3(0.55, -0.1, 0.83)), 0.0);
    vec3 colour = vec3(0.95, 0.89, 0.84) * light + 0.1 * pow(key, 24.0);
    #if defined(PICTURE)
      if (shading == 0) colour = texture2D(picture, vUv).rgb * (0.55 + 0.5 * light);
    #elif defined(COLOURS)
      if (shading == 0) colour = vColour * (0.55 + 0.5 * light);
    #endif
    if (shading == 2) {
      vec3 extreme = vShape.w > 0.0 ? vec3(0.80, 0.27, 0.13) : vec3(0.10, 0.33, 0.72);
      colour = mix(vec3(0.95), extreme, vShape.w * vShape.w) * (0.5 + 0.55 * light);
    }
    gl_FragColor = vec4(colour, 1.0);
  }`;

/** `source` is "copy" or "original". Gives null if the server does not have it. */
export async function loadSurface(capture, source, signal) {
  const response = await request(`captures/${capture}/${source}`, {}, { signal });
  if (response.status === 204) return null;
  const bytes = await response.arrayBuffer();
  let end = 4 + new DataView(bytes).getUint32(0, true);
  const header = JSON.parse(new TextDecoder().decode(bytes.slice(4, end)));
  const parts = Object.fromEntries(
    Object.entries(header.lengths).map(([name, length]) => [name, bytes.slice(end, (end += length))]),
  );
  const pictures = await Promise.all(
    header.groups.map((_, n) => parts[`picture ${n}`] && createImageBitmap(new Blob([parts[`picture ${n}`]]))),
  );
  signal.throwIfAborted();
  return new Surface(header, parts, pictures);
}

class Surface {
  #tree;
  #shading = { value: 0 };

  constructor({ origin, frame, groups }, parts, pictures) {
    const geometry = new BufferGeometry().setIndex(new BufferAttribute(new Uint32Array(parts.index), 1));
    geometry.setAttribute("position", new BufferAttribute(new Float32Array(parts.position), 3));
    geometry.setAttribute("shape", new BufferAttribute(new Int8Array(parts.shape), 4, true));
    if (parts.uv) geometry.setAttribute("uv", new BufferAttribute(new Float32Array(parts.uv), 2));
    if (parts.colour) geometry.setAttribute("colour", new BufferAttribute(new Uint8Array(parts.colour), 3, true));
    let start = 0;
    groups.forEach((count, n) => {
      if (count) geometry.addGroup(3 * start, 3 * count, n);
      start += count;
    });
    const materials = pictures.map((image) => {
      const picture = { value: image ? Object.assign(new Texture(image), { needsUpdate: true, flipY: false }) : null };
      const defines = image ? { PICTURE: 1 } : parts.colour ? { COLOURS: 1 } : {};
      return new ShaderMaterial({
        vertexShader,
        fragmentShader,
        defines,
        side: DoubleSide,
        uniforms: { shading: this.#shading, picture },
      });
    });
    this.mesh = Object.assign(new Mesh(geometry, materials), { frustumCulled: false });
    this.mesh.position.fromArray(origin);
    this.frame = frame;
    this.hasColour = Boolean(parts.colour || parts.uv);
  }

  set shading(name) {
    this.#shading.value = SHADINGS.indexOf(name);
  }

  /** Where a ray first meets the surface, or null. */
  cast(start, direction) {
    this.#tree ??= new MeshBVH(this.mesh.geometry, { targetLeafSize: 40 });
    const ray = new Ray(new Vector3().subVectors(start, this.mesh.position), direction);
    return this.#tree.raycastFirst(ray, DoubleSide)?.point.add(this.mesh.position) ?? null;
  }

  dispose() {
    this.mesh.geometry.dispose();
    for (const material of this.mesh.material) {
      material.uniforms.picture.value?.image.close();
      material.uniforms.picture.value?.dispose();
      material.dispose();
    }
  }
}
