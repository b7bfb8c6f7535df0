import { follow } from "./live.js";

follow(() => {});
