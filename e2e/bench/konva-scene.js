// Runs in the page, beside Konva. It is given every advantage that keeps it a group with image, label and bar for each
// token: one layer, no hit graph, no perfect drawing, no shadows, small bitmaps and a sea that is never drawn again.
export async function konvaScene(tokens) {
  const { Konva } = globalThis;
  const columns = Math.ceil(Math.sqrt((tokens * innerWidth) / innerHeight));
  const cell = innerWidth / (columns + 1);
  const images = await Promise.all(
    ["#ee4b3e", "#4a9bff"].map((fillStyle) => {
      const brush = new OffscreenCanvas(64, 32).getContext("2d");
      Object.assign(brush, { fillStyle }).fill(new Path2D("M3 5H38Q54 7 62 16Q54 25 38 27H3Z"));
      return createImageBitmap(brush.canvas);
    }),
  );
  document.body.style.cssText = "margin: 0; overflow: hidden; background: #175a76";
  const container = document.body.appendChild(document.createElement("div"));
  const layer = new Konva.Layer({ listening: false });
  const plain = { perfectDrawEnabled: false, shadowForStrokeEnabled: false };
  const groups = Array.from({ length: tokens }, (_, index) =>
    new Konva.Group({ y: Math.floor(index / columns) * cell * 0.95 }).add(
      new Konva.Image({ ...plain, image: images[index % 2], width: 0.8 * cell, height: 0.4 * cell }),
      new Konva.Text({
        ...plain,
        text: `Ship ${index}`,
        y: 0.55 * cell,
        fontSize: Math.max(6, cell / 5),
        fill: "#fff",
      }),
      new Konva.Rect({ ...plain, y: 0.44 * cell, width: 0.8 * cell, height: 0.07 * cell, fill: "#7fd99a" }),
    ),
  );
  for (const group of groups) layer.add(group);
  new Konva.Stage({ container, width: innerWidth, height: innerHeight }).add(layer);
  // The animation draws the layer once a frame, so no setter need ask for it.
  Konva.autoDrawEnabled = false;
  new Konva.Animation(({ time }) => {
    groups.forEach((group, index) => group.x(((index % columns) + 0.5 + 0.4 * Math.sin(time / 500 + index)) * cell));
  }, layer).start();
}
