// In a frame that keeps no cookie, every move would be lost. This says so, and offers a tab instead.
// It is no module and imports nothing, because a sandboxed frame loads no modules.

(async () => {
  const dialog = document.getElementById("no-cookie");
  // A tab that a sandboxed frame has opened is in the same sandbox.
  const isOrdinaryTab = window.top === window && window.origin !== "null";
  if (isOrdinaryTab || !(dialog instanceof HTMLDialogElement)) return;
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

  /**
   * A cookie that is cleared during a game shows as a board with no game. Only a new page gives a frame another.
   * @param {HTMLDialogElement} offer
   */
  function watchForLostCookie(offer) {
    const observer = new MutationObserver(async () => {
      const hasGame = document.getElementById("board")?.dataset.revision !== "0";
      if (!hasGame && !(await keepsCookie()) && !offer.open) offerTab(offer);
    });
    observer.observe(document.body, { subtree: true, attributeFilter: ["data-revision"] });
  }

  if (await keepsCookie()) {
    tellTimeZoneFromFrame();
    watchForLostCookie(dialog);
  } else {
    offerTab(dialog);
  }
})();
