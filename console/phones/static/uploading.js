// A phone's file picker hides the page, which hangs up. So a chosen file waits until the box is back.

const FILE_WAITS_MS = 15000;

let pickingFor = "";
let chosen = null;
let uploading = false;

function pickFile(act) {
  if (uploading) return;
  pickingFor = act;
  byId("file").click();
}

function filePicked() {
  const [file] = byId("file").files;
  byId("file").value = "";
  if (!file) return;
  chosen = { file, act: pickingFor };
  setTimeout(giveUp, FILE_WAITS_MS, chosen);
  if (live) uploadChosen();
}

function giveUp(waiting) {
  if (chosen !== waiting) return;
  chosen = null;
  notify(say("not_sent"));
}

async function uploadChosen() {
  if (!chosen) return;
  const { file, act } = chosen;
  if (file.size > FILE_BYTES) {
    chosen = null;
    return notify(say("too_large", { megabytes: FILE_BYTES / 1e6 }));
  }
  if (!view.body.buttons.some((button) => button.act === act && button.sends === "file")) return;
  chosen = null;
  uploading = true;
  notify(say("sending", { name: file.name }));
  const address = `/upload?${credentials({ act, moment: view.moment, name: file.name })}`;
  const answer = await fetch(address, { method: "POST", body: file }).catch(() => null);
  uploading = false;
  notify(answer && answer.ok ? "" : say(answer && answer.status === 429 ? "busy" : "not_sent"));
}
