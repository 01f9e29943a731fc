// The part of htmx that the table uses. The vendored file has no types of its own.
declare module "*/htmx.esm.min.js" {
  const htmx: { swap(context: { text: string; target: string; swap: string }): Promise<void> };
  export default htmx;
}
