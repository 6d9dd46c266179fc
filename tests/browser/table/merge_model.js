// Drives the page's own modules for test_merge_model.py, without the taps.

async () => {
  const page = document.querySelector("script[src*='table/page']").src;
  const { table } = await import(new URL("table.js", page));
  const { sync, outbox } = table;
  const { merge } = sync;

  let repliesToLose = 0;
  const realFetch = window.fetch;
  window.fetch = async (url, options) => {
    const response = await realFetch(url, options);
    if (options?.method === "POST" && repliesToLose-- > 0) throw new TypeError("reply lost");
    return response;
  };

  /** Waits until all is sent, or until the table must choose among the lines at the game's end. */
  async function settle(lost = 0) {
    repliesToLose = lost;
    sync.resume();
    for (let tries = 0; tries < 1000; tries++) {
      const { version } = await (await realFetch(`/api/v1/games${sync.path}`)).json();
      const { draft } = merge;
      const isAsking = draft?.result && !draft.id && draft.version === version;
      const isSent = !outbox.items.length && sync.acknowledged.copy.entries.length === version;
      if (table.state.version === version && (isAsking || isSent)) {
        repliesToLose = 0;
        return draft;
      }
      sync.run();
    }
    throw new Error(`stuck: ${JSON.stringify([sync.question, merge.draft, outbox.items])}`);
  }

  window.phone = {
    settle,
    save: ([entry, made]) => table.record(entry, { made }),
    undo: () => table.amend(null),
    choose(keys) {
      merge.tick(({ key, movable }) => !movable || keys.includes(key));
      for (const key of keys) merge.draft.lines.forEach(() => merge.move(key, 1));
      return settle();
    },
    accept: () => merge.accept(),
    board: () => table.view.shown_counts,
    told: () => sync.overruled.lines.filter(({ now }) => !now).map(({ was }) => was.points),
  };
};
