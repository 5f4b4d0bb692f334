export { addCount as bump, sum } from "./frequencies"; // OLD
