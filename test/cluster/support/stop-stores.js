export default async function stopStores() {
  await Promise.all(globalThis.stores.map((store) => store.stop()));
}
