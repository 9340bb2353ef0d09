/** Strokes many lines of x, y points at once: setting the pen and stroking cost far more than the points do. */
export function strokes(ctx: CanvasRenderingContext2D, color: string, width: number, lines: number[][][]): void {
  ctx.beginPath();
  for (const points of lines) {
    ctx.moveTo(points[0][0], points[0][1]);
    for (let i = 1; i < points.length; i++) ctx.lineTo(points[i][0], points[i][1]);
  }
  ctx.strokeStyle = color;
  ctx.lineWidth = width;
  ctx.stroke();
}
