// Requiring this file, and not the package, lets the bundler leave out the rest of fflate.
export { inflateSync } from 'fflate';
