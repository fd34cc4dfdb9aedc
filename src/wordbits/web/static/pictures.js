// Decodes a picture, and shrinks it as formats/pictures/pixels.py would.

const MOST_PIXELS = 40e6;
const WORKING_PIXELS = 1.5e6;
const MOST_BYTES = 32 * 2 ** 20;

export async function toCanvas(file) {
  if (file.size > MOST_BYTES) throw new Error("That file is past the limit of 32 MB.");
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error("That file is not a picture that this browser can open.");
  });
  try {
    const area = bitmap.width * bitmap.height;
    if (area > MOST_PIXELS) throw new Error("That picture is past the limit of 40 megapixels.");
    const factor = Math.ceil(Math.sqrt(area / WORKING_PIXELS));
    const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side / factor));
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d", { willReadFrequently: true });
    context.imageSmoothingQuality = "high";
    context.drawImage(bitmap, 0, 0, width, height);
    return canvas;
  } finally {
    bitmap.close();
  }
}

export function toBase64(bytes) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1]);
    reader.onerror = reject;
    reader.readAsDataURL(new Blob([bytes]));
  });
}
