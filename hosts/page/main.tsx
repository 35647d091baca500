// The checker's page. docs/checker-page.md says what it does, and docs/architecture.md how its parts fit.
import "leaflet/dist/leaflet.css";
import "./style/page.css";
import "./style/welcome.css";
import "./style/levels.css";
import "./style/panel.css";
import "./style/map.css";
import "./style/narrow.css";
import { render } from "preact";
import { fetchSample } from "./files/sample";
import { prepareChecks } from "./state/checks";
import { attempt } from "./state/notice";
import { open, reopenLastGame, watchFolder } from "./state/opening";
import { followOtherTabs } from "./state/project";
import { desk } from "./state/thread";
import { followSelection } from "./state/viewing";
import { App } from "./ui/app";

// A browser gives a page that was opened from the disk neither workers nor its other files. index.html says so.
if (location.protocol !== "file:") {
  document.body.replaceChildren();
  render(<App />, document.body);
  void attempt(() => desk.prepare().then(prepareChecks), "The checker cannot run: ");
  followSelection();
  followOtherTabs();
  void watchFolder();
  if (location.search === "?sample") {
    // A reload should bring back whatever is open by then.
    history.replaceState(null, "", location.pathname);
    void open(fetchSample());
  } else {
    void reopenLastGame();
  }
}
