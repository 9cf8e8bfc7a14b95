// QR codes, a result as a PNG, and printing. The page holds this as text, and runs it only when a
// panel first has something marked `data-pictures`.

import { correction, generate } from "lean-qr";
import { download, share } from "../ui/files.js";

const PICTURE_PIXELS = 1080;

/** `<qr-code text="…">`. It draws in its shadow, where the painter leaves it be. */
class QrCode extends HTMLElement {
  connectedCallback() {
    const canvas = document.createElement("canvas");
    generate(this.getAttribute("text") ?? "", { minCorrectionLevel: correction.M }).toCanvas(
      canvas,
      { on: [0, 0, 0], off: [255, 255, 255] },
    );
    canvas.part.add("code");
    this.attachShadow({ mode: "open" }).append(canvas);
  }
}
customElements.define("qr-code", QrCode);

document.addEventListener("click", async ({ target }) => {
  const way = /** @type {Element} */ (target).closest("button")?.dataset.pictures;
  if (way === "print") print();
  else if (way) {
    const file = await asPng(
      /** @type {SVGSVGElement} */ (document.querySelector("#result-picture")),
    );
    if (way !== "share" || !(await share({ files: [file] }))) download(file);
  }
});

/** @param {SVGSVGElement} svg */
async function asPng(svg) {
  const { width, height } = svg.viewBox.baseVal;
  const size = { width: PICTURE_PIXELS, height: (PICTURE_PIXELS * height) / width };
  const canvas = Object.assign(document.createElement("canvas"), size);
  // An image cannot reach the page's suits, and Firefox draws none that has no size.
  const copy = /** @type {Element} */ (svg.cloneNode(true));
  for (const suit of document.querySelectorAll("symbol[id^=suit]"))
    copy.append(suit.cloneNode(true));
  for (const [name, pixels] of Object.entries(size)) copy.setAttribute(name, `${pixels}`);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  return new File([blob], "poker-squares.png", { type: "image/png" });
}
