// In a frame that keeps no cookie, every move would be lost. This says so, and offers a tab instead.
// It is no module and imports nothing, because a sandboxed frame loads no modules.

(async () => {
  const dialog = document.getElementById("no-cookie");
  if (window.top === window || !(dialog instanceof HTMLDialogElement)) return;
  const root = document.documentElement.dataset.root ?? "";

  async function keepsCookie() {
    // A sandboxed frame has no origin, and so no cookies.
    if (window.origin === "null") return false;
    try {
      const response = await fetch(`${root}/cookie-check`);
      return (await response.json()).has_cookie;
    } catch {
      // Without a connection there is no telling, and moves wait in the browser anyway.
      return true;
    }
  }

  /** The cookie that `tellTimeZone` sets is refused in another site's frame. */
  function tellTimeZoneFromFrame() {
    if (!isSecureContext) return;
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    const reach = `path=${root || "/"};max-age=34560000;samesite=none;secure;partitioned`;
    if (!/(^|; )kabal_zone=/.test(document.cookie)) document.cookie = `framed_kabal_zone=${timeZone};${reach}`;
  }

  /** @param {HTMLDialogElement} offer */
  function offerTab(offer) {
    offer.querySelector("a")?.setAttribute("href", location.href);
    // A sandbox may forbid new tabs, so the address can be copied too.
    offer.querySelector("input")?.setAttribute("value", location.href);
    // Neither Escape nor the table's keys may lead to moves behind it.
    offer.addEventListener("close", () => offer.showModal());
    for (const type of ["keydown", "click"]) offer.addEventListener(type, (event) => event.stopPropagation());
    offer.showModal();
  }

  if (await keepsCookie()) tellTimeZoneFromFrame();
  else offerTab(dialog);
})();
