// A stand-in for the SCORM 1.2 API of Moodle's player page. See moodle.py.

function makeApi({ stored, readOnly, usesBeacon, reopens, takesOnlyAscii }) {
  const values = { "cmi.core.lesson_status": "not attempted", ...stored };
  const markedAsSent = { ...values };
  let isOpen = false;
  let hasFinished = false;
  let lastError = "0";
  const refuse = (code, answer = "false") => {
    lastError = code;
    return answer;
  };

  // A value is marked before the request, and an unchanged one is never sent again.
  function sendChanges() {
    const changes = Object.entries(values).filter(([name, value]) => markedAsSent[name] !== value);
    Object.assign(markedAsSent, values);
    const body = JSON.stringify(Object.fromEntries(changes));
    if (usesBeacon || isLeaving) return String(navigator.sendBeacon("commit", body));
    const request = new XMLHttpRequest();
    request.open("POST", "commit", false);
    request.send(body); // which throws on a network error
    return request.status === 200 ? "true" : refuse("101");
  }

  const api = {
    LMSInitialize() {
      if (isOpen || (hasFinished && !reopens)) return refuse("101");
      isOpen = true;
      return "true";
    },
    LMSGetValue: (name) => (isOpen ? (readOnly[name] ?? values[name] ?? "") : refuse("301", "")),
    LMSSetValue(name, value) {
      if (!isOpen) return refuse("301");
      if (name in readOnly) return refuse("403");
      if (value.length > 4096 || (takesOnlyAscii && /[^ -~]/.test(value))) return refuse("405");
      const isScore = name.startsWith("cmi.core.score.");
      if (isScore && !(value >= 0 && value <= 100)) return refuse("405");
      values[name] = isScore ? Number(value) : value;
      return "true";
    },
    LMSCommit: () => (isOpen ? sendChanges() : refuse("301")),
    LMSFinish() {
      if (!isOpen) return refuse("301");
      [isOpen, hasFinished] = [false, true];
      if (values["cmi.core.lesson_status"] === "not attempted") values["cmi.core.lesson_status"] = "completed";
      return sendChanges();
    },
    LMSGetLastError: () => lastError,
  };

  const withFaults = ([name, method]) => [
    name,
    (...given) => {
      calls.push(name);
      if (throwing.includes(name)) throw new Error(`${name} is broken`);
      if (name !== "LMSGetLastError") lastError = "0";
      return method(...given);
    },
  ];
  return Object.fromEntries(Object.entries(api).map(withFaults));
}

var calls = []; // the name of each method that was called
var throwing = SETTINGS.throwing; // the names of the methods that throw
var API = makeApi(SETTINGS);

var isLeaving = false; // a browser allows no synchronous request then
addEventListener("beforeunload", () => (isLeaving = true));
addEventListener("pagehide", () => (isLeaving = true));
addEventListener("pageshow", () => (isLeaving = false));
