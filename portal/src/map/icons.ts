import type { MapLibreMap } from "maplibre-gl";
import { SHAPES, type Shape, STATUS_COLORS } from "../fleet/symbols";
import { STATUSES, type Status } from "../fleet/vehicle";
import type { Palette } from "./palette";

const PIXEL_RATIO = 2;

type Pen = CanvasRenderingContext2D;

/** Draws the image that a layer asks for by name, such as `marker/moving/arrow` or `ring/8/3/1`. */
export function addIcon(map: MapLibreMap, name: string, palette: Palette) {
  const [kind, ...details] = name.split("/");
  const add = (size: number, draw: (pen: Pen) => void) => {
    const pixels = size * PIXEL_RATIO;
    const pen = blankCanvas(pixels);
    pen.scale(PIXEL_RATIO, PIXEL_RATIO);
    draw(pen);
    map.addImage(name, pen.getImageData(0, 0, pixels, pixels), { pixelRatio: PIXEL_RATIO });
  };
  if (kind === "marker") add(32, (pen) => marker(pen, palette, ...(details as [Status, Shape])));
  if (kind === "ring") add(56, (pen) => ring(pen, palette, details.map(Number)));
  if (kind === "grid") add(64, (pen) => grid(pen, palette));
}

export function blankCanvas(pixels: number): Pen {
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
  return canvas.getContext("2d", { willReadFrequently: true }) as Pen;
}

function marker(pen: Pen, palette: Palette, status: Status, shape: Shape) {
  const path = new Path2D(SHAPES[shape]);
  pen.translate(4, 4);
  Object.assign(pen, { strokeStyle: palette.surface, lineWidth: 4, lineJoin: "round" });
  Object.assign(pen, { shadowColor: "#0005", shadowBlur: 4 });
  pen.stroke(path);
  Object.assign(pen, { fillStyle: STATUS_COLORS[status], shadowBlur: 0 });
  pen.fill(path);
}

/** A cluster: a disc whose rim shows the share of each status. */
function ring(pen: Pen, palette: Palette, shares: number[]) {
  pen.translate(28, 28);
  Object.assign(pen, { fillStyle: palette.surface, shadowColor: "#0004", shadowBlur: 8 });
  pen.arc(0, 0, 23, 0, 2 * Math.PI);
  pen.fill();
  Object.assign(pen, { lineWidth: 5, shadowBlur: 0 });
  const total = shares.reduce((sum, share) => sum + share);
  let angle = -Math.PI / 2;
  STATUSES.forEach((status, index) => {
    const sweep = (2 * Math.PI * (shares[index] ?? 0)) / total;
    pen.strokeStyle = STATUS_COLORS[status];
    pen.beginPath();
    pen.arc(0, 0, 18.5, angle, angle + sweep);
    pen.stroke();
    angle += sweep;
  });
}

function grid(pen: Pen, palette: Palette) {
  pen.fillStyle = palette.border;
  pen.fillRect(0, 0, 64, 1);
  pen.fillRect(0, 0, 1, 64);
}
