// Added to SimCord's page, so that it behaves as Discord does: buttons stand below the picture,
// a picture stays until its successor has loaded, and the chat sticks to its foot.
{
  const timeline = document.getElementById("channel-timeline");
  const list = document.getElementById("channel-message-list");
  const pictures = new Map();
  let atFoot = true;
  let newest = null;
  let actedAt = 0;
  let scrolledAt = 0;

  const stick = () => { if (atFoot) timeline.scrollTop = timeline.scrollHeight; };
  for (const gesture of ["wheel", "touchmove", "keydown", "pointerdown"]) {
    timeline.addEventListener(gesture, (event) => {
      if (gesture !== "pointerdown" || event.target === timeline) scrolledAt = Date.now();
    }, { passive: true });
  }
  timeline.addEventListener("scroll", () => {
    if (Date.now() - scrolledAt < 1500) atFoot = timeline.scrollHeight - timeline.scrollTop - timeline.clientHeight < 8;
    else stick();
  });
  for (const action of ["click", "submit"]) document.addEventListener(action, () => { actedAt = Date.now(); }, true);
  document.getElementById("viewer-picker").addEventListener("change", () => { pictures.clear(); atFoot = true; });

  list.addEventListener("load", ({ target }) => {
    const message = target.closest("article");
    if (!message || !target.matches(".attachment-image")) return;
    message.querySelector(".outgoing-picture")?.remove();
    pictures.set(message.dataset.messageId, target);
  }, true);

  new MutationObserver(() => {
    for (const message of list.querySelectorAll("article")) {
      const buttons = message.querySelector(".message-components");
      const files = message.querySelector(".message-attachments");
      if (buttons && files && buttons.previousElementSibling !== files) buttons.before(files);
      const loading = message.querySelector("img.attachment-image:not([src])");
      const outgoing = pictures.get(message.dataset.messageId);
      if (loading && outgoing && !message.contains(outgoing)) {
        outgoing.classList.add("outgoing-picture");
        outgoing.alt = "";
        loading.before(outgoing);
      }
    }
    const last = [...list.querySelectorAll("article")].at(-1)?.dataset.messageId;
    if (last !== newest && Date.now() - actedAt < 3000) atFoot = true;
    newest = last;
    stick();
  }).observe(list, { childList: true, subtree: true });
  new ResizeObserver(stick).observe(list);
}
