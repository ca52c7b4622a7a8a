/** @param {string} name @param {import('../element/host.js').Host} host */
export async function openPanel(name, host) {
  throw new Error(`There is no ${name} dialog for ${host.slot} yet`);
}
