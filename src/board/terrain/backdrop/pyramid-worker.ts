import { expose, transfer } from "comlink";
import { reportProgress } from "../../../browser/worker-progress.ts";
import { cellsOf } from "../../../grid/rect.ts";
import { drawPyramid, type ImagePyramid, type PyramidLevel } from "./image-pyramid.ts";

const PIECE = 2040;
/** Pieces overlap by so many pixels, or a hairline would show between them. */
const OVERLAP = 4;
/** A larger picture is held at this many pixels, which take 256 MB. */
const MAX_PIXELS = 8192 ** 2;
const SMALLEST_LEVEL = 128;

export type PyramidBuilder = (picture: Blob) => Promise<ImagePyramid>;

function reduced(above: PyramidLevel, width: number, height: number, onPiece: (pixels: number) => void): PyramidLevel {
  const grid = { x: 0, y: 0, width: Math.ceil(width / PIECE), height: Math.ceil(height / PIECE) };
  const pieces = cellsOf(grid).map((cell) => {
    const [x, y] = [cell.x * PIECE, cell.y * PIECE];
    const piece = { x, y, width: Math.min(PIECE + OVERLAP, width - x), height: Math.min(PIECE + OVERLAP, height - y) };
    const canvas = new OffscreenCanvas(piece.width, piece.height);
    // Kept off the GPU, which may refuse the whole picture and can lose what it holds.
    const context = canvas.getContext("2d", { willReadFrequently: true });
    context?.translate(-x, -y);
    if (context) drawPyramid(context, { levels: [above] }, { x: 0, y: 0, width, height }, piece);
    onPiece(piece.width * piece.height);
    return { ...piece, bitmap: canvas.transferToImageBitmap() };
  });
  return { width, height, pieces };
}

const build: PyramidBuilder = async (picture) => {
  const bitmap = await createImageBitmap(picture);
  const { width, height } = bitmap;
  let scale = Math.min(1, Math.sqrt(MAX_PIXELS / (width * height)));
  const work = (4 / 3) * width * height * scale ** 2;
  let done = 0;
  const levels: PyramidLevel[] = [];
  let level: PyramidLevel = { width, height, pieces: [{ x: 0, y: 0, width, height, bitmap }] };
  do {
    level = reduced(level, Math.ceil(width * scale), Math.ceil(height * scale), (pixels) =>
      reportProgress(Math.min(1, (done += pixels) / work)),
    );
    levels.push(level);
    bitmap.close();
    scale /= 2;
  } while (Math.max(level.width, level.height) > SMALLEST_LEVEL);
  return transfer(
    { width, height, levels },
    levels.flatMap(({ pieces }) => pieces.map((piece) => piece.bitmap)),
  );
};

expose(build);
