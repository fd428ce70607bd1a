import type { RefObject, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { RunReport } from "../../rpg/runs/report.ts";
import { type PictureArt, runPicture } from "../../text/runs/picture.ts";
import { type PathShape, PICTURE_FONT, PICTURE_SIZE, type Shape } from "../../text/runs/shapes.ts";
import { iconOf } from "../adventure/picture.tsx";
import { HeroFigure } from "../art/hero-figure.tsx";
import { useApp } from "../shell/app.ts";
import { outlineOf } from "../ui/outlines.ts";

function paint(pen: CanvasRenderingContext2D, shape: Shape): void {
  pen.save();
  pen.fillStyle = shape.fill ?? "transparent";
  if ("text" in shape) {
    pen.font = `${shape.style} ${shape.size}px ${PICTURE_FONT}`;
    pen.textAlign = shape.align;
    pen.letterSpacing = `${shape.spacing ?? 0}px`;
    pen.fillText(shape.text, shape.x, shape.y, shape.width);
  } else {
    const path = new Path2D(shape.path);
    pen.setTransform(new DOMMatrix(shape.matrix && [...shape.matrix]));
    Object.assign(pen, { strokeStyle: shape.stroke ?? "transparent", lineWidth: shape.strokeWidth });
    Object.assign(pen, { lineJoin: "round", lineCap: "round" });
    pen.fill(path);
    pen.stroke(path);
  }
  pen.restore();
}

/** The paths of a drawing on the page. */
function shapesIn(drawing: Element): PathShape[] {
  return [...drawing.querySelectorAll("path")].map((element) => {
    const { fill, stroke, strokeWidth } = getComputedStyle(element);
    const { a = 1, b = 0, c = 0, d = 1, e = 0, f = 0 } = element.transform.baseVal.consolidate()?.matrix ?? {};
    const colour = (given: string): string | undefined => (given === "none" ? undefined : given);
    return {
      path: element.getAttribute("d") ?? "",
      ...{ fill: colour(fill), stroke: colour(stroke), strokeWidth: Number.parseFloat(strokeWidth) },
      matrix: [a, b, c, d, e, f],
    };
  });
}

/** A run's picture. The words beside it say all that it shows. */
export function RunPicture({
  report,
  canvas,
}: {
  report: RunReport;
  canvas: RefObject<HTMLCanvasElement | null>;
}): VNode {
  const { text } = useApp();
  const figure = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const art: PictureArt = {
      hero: figure.current ? shapesIn(figure.current) : [],
      icon: (table, id) => outlineOf(iconOf(text, table, id)),
    };
    const draw = (): void => {
      const pen = canvas.current?.getContext("2d");
      if (pen) for (const shape of runPicture(text, report, art)) paint(pen, shape);
    };
    draw();
    // Painting is what makes the browser fetch a face that the page has not used yet.
    document.fonts.ready.then(draw);
    // With no list of inputs, it is painted again when its icons arrive.
  });
  return (
    <div aria-hidden="true">
      <div ref={figure} hidden>
        <HeroFigure of={report.class} />
      </div>
      <canvas ref={canvas} {...PICTURE_SIZE} />
    </div>
  );
}
