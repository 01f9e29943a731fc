"""Reading what a page really paints."""

import base64

DECODE = """async (png) => {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  return [picture.width, canvas.getImageData(0, 0, picture.width, picture.height).data.join()];
}"""


def pixels_of(page, box):
    """The colour at each point of a part of the page, row by row."""
    clip = {side: round(box[side]) for side in ("x", "y", "width", "height")}
    width, text = page.evaluate(DECODE, base64.b64encode(page.screenshot(clip=clip)).decode())
    channels = list(map(int, text.split(",")))
    return {
        (clip["x"] + index % width, clip["y"] + index // width): tuple(channels[4 * index : 4 * index + 3])
        for index in range(len(channels) // 4)
    }


def ink_in(page, card):
    """The pixels of a card that are clearly darker than its paper. Its rim and rounded corners are left out."""
    rim = 1 + card["width"] * 0.025
    inside = {"x": card["x"] + rim, "y": card["y"] + rim, "width": card["width"] - 2 * rim}
    pixels = pixels_of(page, inside | {"height": card["height"] - 2 * rim})
    return {point: colour for point, colour in pixels.items() if contrast(colour, (255, 255, 255)) > 3}


def contrast(one, other):
    """As WCAG defines it."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour):
    linear = [
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in (c / 255 for c in colour)
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
