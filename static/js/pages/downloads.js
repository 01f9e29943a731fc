// An app on the iOS home screen has no Back button, so a download that takes over its window would leave no way back.

/** There the file is fetched first, and handed to the share sheet, which can save it and then closes. */
export function keepDownloadsInApp() {
  if (!Reflect.get(navigator, "standalone")) return;
  for (const link of document.querySelectorAll("a")) {
    if (!link.hasAttribute("download")) continue;
    /** @type {Promise<File> | null} */
    let fetching = null;
    link.addEventListener("click", async (event) => {
      event.preventDefault();
      fetching ??= fetchFile(link.href);
      try {
        await handOver(await fetching);
      } catch (error) {
        const name = error instanceof Error ? error.name : "";
        // A slow fetch outlasts the tap that allows a share sheet. The file is kept, and the next tap shares it.
        if (name === "NotAllowedError") link.textContent = link.dataset.ready ?? link.textContent;
        else if (name !== "AbortError") window.open(link.href);
        if (name === "NotAllowedError") return;
      }
      fetching = null;
    });
  }
}

/** @param {string} address */
async function fetchFile(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const name = response.headers.get("Content-Disposition")?.match(/filename="([^"]+)"/)?.[1] ?? "kabal.json";
  return new File([await response.blob()], name, { type: "application/json" });
}

/**
 * Plain HTTP has no share sheet. There the file gets a window of its own, which can be closed.
 * @param {File} file
 */
async function handOver(file) {
  if (navigator.canShare && navigator.canShare({ files: [file] })) return navigator.share({ files: [file] });
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: file.name,
    target: "_blank",
  });
  return link.click();
}
