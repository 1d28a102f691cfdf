// What is drawn as vectors: the empty board of the chat's pictures, and the arrows of a play.

/** @import { Geometry, Spot } from "./geometry.js" */

import { shape } from "../dom.js";
import { POINTS } from "./geometry.js";

const RAYS = 16;

/**
 * @param {Geometry} at
 * @returns {Element[]}
 */
export function woodwork(at) {
  const { width, height, rail, field, column } = at;
  const halves = [0, 1].map((colour) => ({
    x: at.half(colour).x - 3 * column,
    y: rail,
    width: 6 * column,
    height: field,
  }));
  const chevron = (/** @type {number} */ row) => {
    const way = (at.layout.mirrored ? -1 : 1) * row * rail * 0.17;
    const [x, y] = [width / 2, height / 2 + (row * (height - rail)) / 2];
    const strokes = [-1.3, 0.3].map((shift) => `M${x + shift * way} ${y - way}l${way} ${way}l${-way} ${way}`);
    return shape("path", { class: "chevron", d: strokes.join("") });
  };
  return [
    grain("frame", { width: height, height: width, transform: "matrix(0 1 1 0 0 0)" }),
    grain("field", { width, height }),
    ...veneer("frame", { width, height }),
    ...halves.flatMap((half) => veneer("field", half)),
    ...POINTS.flatMap((point) => inlay(at, point)),
    ...[0, 1].map((colour) => rosette(at.half(colour), at.die * 0.56)),
    ...halves.map((half) => shape("rect", { class: "lining", ...half })),
    ...hinge(at),
    chevron(-1),
    chevron(1),
  ];
}

/**
 * A bow with a head, which stops short of the checkers at its ends.
 * @param {Spot} from
 * @param {Spot} to
 * @param {Geometry} at
 * @param {string} kind
 */
export function arrow(from, to, at, kind) {
  const size = at.checker;
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const normal = { x: (from.y - to.y) / length, y: (to.x - from.x) / length };
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const inwards =
    Math.sign(normal.x * (at.width / 2 - middle.x) + normal.y * (at.height / 2 - middle.y)) || 1;
  const bow = inwards * (size * (kind === "played" ? 1.3 : 0.7) + length * 0.1);
  const bend = { x: middle.x + normal.x * bow, y: middle.y + normal.y * bow };
  const [start, tip, neck] = [
    towards(from, bend, size * 0.45),
    towards(to, bend, size * 0.28),
    towards(to, bend, size * 0.7),
  ];
  const wing = { x: (neck.y - tip.y) * 0.55, y: (tip.x - neck.x) * 0.55 };
  const line = `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${neck.x} ${neck.y}`;
  const head = `M${tip.x} ${tip.y}L${neck.x + wing.x} ${neck.y + wing.y}L${neck.x - wing.x} ${neck.y - wing.y}z`;
  return shape(
    "g",
    { class: `arrow ${kind}` },
    shape("path", { class: "edge", d: line }),
    shape("path", { class: "head", d: head }),
    shape("path", { class: "line", d: line }),
  );
}

/**
 * @param {Spot} from
 * @param {Spot} to
 * @param {number} distance
 */
function towards(from, to, distance) {
  const share = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/**
 * The grain says how much of a wood's pale colour shows over its dark one. Until it has loaded, half does.
 * @param {string} wood
 * @param {object} box
 */
function grain(wood, box) {
  const picture = { href: new URL("grain.webp", import.meta.url), preserveAspectRatio: "none", ...box };
  return shape(
    "mask",
    { id: `${wood}-grain` },
    shape("rect", { fill: "gray", ...box }),
    shape("image", picture),
  );
}

/**
 * @param {string} wood
 * @param {object} box
 */
function veneer(wood, box) {
  return [
    shape("rect", { class: `${wood}-dark`, ...box }),
    shape("rect", { class: `${wood}-pale`, mask: `url(#${wood}-grain)`, ...box }),
  ];
}

/**
 * A point: a slender pointed arch, with a lozenge beyond its tip.
 * @param {Geometry} at
 * @param {number} point
 */
function inlay(at, point) {
  const [x, row] = [at.x(0, point), at.row(0, point)];
  const [base, half, length] = [
    at.height / 2 + (row * at.field) / 2,
    at.column / 2 - 0.8,
    -row * at.reach * 0.93,
  ];
  const flank = `${base + length * 0.34}`;
  const d = `M${x - half} ${base}Q${x - half * 0.94} ${flank} ${x} ${base + length}Q${x + half * 0.94} ${flank} ${x + half} ${base}`;
  const wood = point % 2 ? "odd-point" : "even-point";
  return [
    shape("path", { class: `inlay ${wood}`, d }),
    lozenge({ x, y: base + length - row * at.checker * 0.26 }, at.checker * 0.09, wood),
  ];
}

/** @param {Geometry} at */
function hinge(at) {
  const count = Math.round(at.field / at.checker / 1.25);
  return Array.from({ length: count }, (_, index) => {
    const spot = { x: at.width / 2, y: at.rail + ((index + 0.5) * at.field) / count };
    return lozenge(spot, at.bar * 0.16, index % 2 ? "even-point faint" : "trim faint");
  });
}

/**
 * @param {Spot} centre
 * @param {number} size
 * @param {string} wood
 */
function lozenge({ x, y }, size, wood) {
  const tall = 1.7 * size;
  return shape("path", {
    class: wood,
    d: `M${x} ${y - tall}l${size} ${tall}l${-size} ${tall}l${-size} ${-tall}z`,
  });
}

/**
 * @param {Spot} centre
 * @param {number} radius
 */
function rosette({ x, y }, radius) {
  const corner = (/** @type {number} */ index) => {
    const [reach, angle] = [radius * [0.92, 0.35, 0.72, 0.35][index % 4], (index * 2 * Math.PI) / RAYS];
    return `${x + reach * Math.sin(angle)} ${y - reach * Math.cos(angle)}`;
  };
  const rays = Array.from({ length: RAYS }, (_, index) =>
    shape("path", {
      class: index % 2 ? "trim" : "even-point",
      d: `M${x} ${y}L${corner(index)}L${corner(index + 1)}z`,
    }),
  );
  return shape("g", { class: "rosette" }, shape("circle", { cx: x, cy: y, r: radius }), ...rays);
}
