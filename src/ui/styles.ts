// What the GM's page and the players' have in common.
import "@fontsource/alegreya-sans/latin-400.css";
import "@fontsource/alegreya-sans/latin-700.css";
import "@fontsource/alegreya-sc/latin-700.css";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/helm.css";
import "./styles/victory.css";
import "./styles/side-column.css";
import "./styles/dialogs.css";
import "./styles/boarding.css";
import "./styles/fleets.css";
import "./styles/players-sidebar.css";
