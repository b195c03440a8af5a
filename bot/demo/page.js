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
  for (const change of ["change", "leaving"]) {
    document.getElementById("viewer-picker").addEventListener(change, () => { pictures.clear(); atFoot = true; });
  }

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
      // A picture that is replaced before it has loaded counts as unavailable, until the next redraw.
      const loading = message.querySelector("img.attachment-image:not([src]), .media-unavailable");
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

// The toolbar, links into threads, times that count down, and the page's own words in the demo's language.
{
  const toolbar = document.getElementById("toolbar");
  const viewer = document.getElementById("viewer-picker");
  const menu = (id) => toolbar.appendChild(Object.assign(document.createElement("select"), { id }));
  const places = menu("place-picker");
  const extras = menu("extras");
  const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
  let words = {};
  let commands = {};

  const act = (what) => {
    viewer.dispatchEvent(new Event("leaving"));
    dispatch("viewer", { viewer_id: state.viewerId, ...what });
  };
  const fill = (select, options) => {
    if (select.dataset.shown === JSON.stringify(options)) return;
    select.dataset.shown = JSON.stringify(options);
    select.replaceChildren(...options.map(([value, label]) => new Option(label, value)));
  };
  places.addEventListener("change", () => act({ place: places.value }));
  extras.addEventListener("change", () => {
    act({ extra: extras.value });
    extras.value = "";
  });
  document.addEventListener("click", (event) => {
    const link = event.target.closest('a[href^="https://discord.com/channels/"]');
    const place = link ? link.pathname.split("/")[3] : event.target.closest("[data-place]")?.dataset.place;
    if (!place) return;
    event.preventDefault();
    act({ place });
  }, true);

  const translate = () => {
    const own = `#channel-layout > button, #send-message, .message-ephemeral-note, .select-cancel, #modal-root button,
      #modal-root .select-trigger *, .command-error, .field-error, #channel-empty, .media-player-button`;
    for (const element of document.querySelectorAll(own)) {
      const text = element.textContent;
      if (text in words && words[text] !== text) element.textContent = words[text];
    }
    for (const used of document.querySelectorAll(".message-interaction-header strong")) {
      const text = used.textContent.replace(/\p{L}+/gu, (name) => commands[name] ?? name);
      if (used.textContent !== text) used.textContent = text;
    }
  };
  const countDown = (now) => {
    const relative = new Intl.RelativeTimeFormat(state.profile.locale);
    for (const time of document.querySelectorAll('time[data-style="R"]')) {
      const seconds = Date.parse(time.dateTime) / 1000 - now;
      const [unit, length] = UNITS.find(([, length]) => Math.abs(seconds) >= 1.6 * length) ?? UNITS.at(-1);
      const text = relative.format(Math.round(seconds / length), unit);
      if (time.textContent !== text) time.textContent = text;
    }
  };
  let ahead = 0;
  const retouch = () => {
    translate();
    countDown(Date.now() / 1000 + ahead);
    if (document.activeElement !== places) places.value = state.snapshot?.channelId ?? places.value;
  };
  const look = async () => {
    const shown = await (await fetch("/toolbar.json")).json();
    words = shown.words;
    commands = shown.commands;
    ahead = shown.now - Date.now() / 1000;
    fill(places, shown.places.map(({ id, label }) => [id, label]));
    fill(extras, [["", words.more], ...Object.entries(shown.extras)]);
    for (const [select, label] of [[viewer, words.viewer], [places, words.place], [extras, words.more]]) {
      select.ariaLabel = select.title = label;
    }
    retouch();
    setTimeout(look, 400);
  };
  new MutationObserver(retouch).observe(document.getElementById("preview-app"), { childList: true, subtree: true });
  document.title = "Stammtisch";
  look();
}
