// Any colour that CSS knows, as the six hex digits that the frame takes.

/**
 * @param {string} text
 * @returns {string | undefined} Nothing, unless it is a colour that mostly hides what is behind it.
 */
export function asHex(text) {
  const pen =
    text && CSS.supports("color", text) && document.createElement("canvas").getContext("2d");
  if (!pen) return undefined;
  // A word such as `inherit` passes for a colour, but leaves the pen as it was.
  pen.fillStyle = "transparent";
  pen.fillStyle = text;
  // Where the browser names the colour, no pixel is read: privacy settings may blur those.
  if (/^#[\da-f]{6}$/.test(pen.fillStyle)) return pen.fillStyle.slice(1);
  pen.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = pen.getImageData(0, 0, 1, 1).data;
  const digits = [red, green, blue].map((part) => part.toString(16).padStart(2, "0"));
  return alpha > 127 ? digits.join("") : undefined;
}
