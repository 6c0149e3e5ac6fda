/**
 * Runs in the page, beside Konva: a group with an image, a label and a bar for each token, all in sight and moving.
 * It follows Konva's advice on speed: one layer, small bitmaps, no perfect drawing, and only the image in the hit graph.
 * Its sea is a plain colour that is never drawn again. A `bare` scene gives up picking, and the plates behind label and bar.
 */
export async function konvaScene({ tokens, bare }) {
  const { Konva } = globalThis;
  const columns = Math.ceil(Math.sqrt((tokens * innerWidth) / innerHeight));
  const cell = innerWidth / (columns + 1);
  const images = await Promise.all(
    ["#ee4b3e", "#4a9bff"].map((fillStyle) => {
      const context = new OffscreenCanvas(64, 32).getContext("2d");
      Object.assign(context, { fillStyle }).fill(new Path2D("M3 5H38Q54 7 62 16Q54 25 38 27H3Z"));
      return createImageBitmap(context.canvas);
    }),
  );
  document.body.style.cssText = "margin: 0; overflow: hidden; background: #175a76";
  const container = document.body.appendChild(document.createElement("div"));
  const layer = new Konva.Layer({ listening: !bare });
  const plain = { perfectDrawEnabled: false, shadowForStrokeEnabled: false, listening: false };
  const bar = { ...plain, y: 0.44 * cell, width: 0.8 * cell, height: 0.07 * cell };
  const groups = Array.from({ length: tokens }, (_, index) => {
    const text = new Konva.Text({ ...plain, text: `Ship ${index}`, fontSize: Math.max(6, cell / 5), fill: "#fff" });
    const plate = () => new Konva.Tag({ ...plain, fill: "#0b1c27", cornerRadius: 3 });
    const label = bare ? text : new Konva.Label({ listening: false }).add(plate(), text);
    return new Konva.Group({ y: Math.floor(index / columns) * cell * 0.95, draggable: !bare }).add(
      new Konva.Image({ ...plain, listening: !bare, image: images[index % 2], width: 0.8 * cell, height: 0.4 * cell }),
      label.y(0.55 * cell),
      ...(bare ? [] : [new Konva.Rect({ ...bar, fill: "#0b1c27" })]),
      new Konva.Rect({ ...bar, width: 0.6 * cell, fill: "#7fd99a" }),
    );
  });
  for (const group of groups) layer.add(group);
  new Konva.Stage({ container, width: innerWidth, height: innerHeight }).add(layer);
  // The animation draws the layer once a frame, so no setter need ask for it.
  Konva.autoDrawEnabled = false;
  new Konva.Animation(({ time }) => {
    groups.forEach((group, index) => group.x(((index % columns) + 0.5 + 0.4 * Math.sin(time / 500 + index)) * cell));
  }, layer).start();
}
