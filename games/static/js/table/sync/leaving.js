// With no connection, a link would swap the score for the browser's error page. So each asks first.

import { root } from "../../origin.js";
import { config } from "../config.js";
import { needsConnection } from "../ui/dialog.js";
import { attempt } from "./api.js";

const WAYS_OUT = 'a[href]:not([download], [href^="#"]), #table form[action] button';

export async function leaveIfReachable(event) {
  const way = event.target.closest(WAYS_OUT);
  const isKept = way?.pathname === root && "installed" in document.documentElement.dataset;
  if (!way || isKept || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const { form, href, textContent: title } = way;
  if (!(await attempt(`/${config.id}`))) needsConnection(title);
  else if (form) form.submit();
  else location.assign(href);
}
