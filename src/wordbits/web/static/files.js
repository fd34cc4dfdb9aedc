// Reads the files that a player brings, and hands others over.

import { toBase64 } from "./pictures.js";

const MOST_BYTES = 128 * 2 ** 20;

export const isPicture = (file) =>
  file.type?.startsWith("image/") || /\.(png|jpe?g|webp|gif|bmp|heic)$/i.test(file.name);
export const isChat = (file) => /\.(txt|zip|json|html|csv)$/i.test(file.name);

// A file or a pasted text, as the fields of a question.
export async function uploaded(file) {
  if (typeof file === "string") return { text: file || " " };
  if (file.size > MOST_BYTES) throw new Error("That file is past the limit of 128 MB.");
  if ((await file.slice(0, 4).text()) === "PK\x03\x04") return { archive: await toBase64(file) };
  // Unlike file.text(), a FileReader heeds the mark of a file that was saved as UTF-16.
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ text: reader.result || " " });
    reader.onerror = () => reject(new Error("That file cannot be read."));
    reader.readAsText(file);
  });
}

export function download(name, text, type = "application/json") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
