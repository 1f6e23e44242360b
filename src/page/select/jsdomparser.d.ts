declare module '@mozilla/readability/JSDOMParser.js' {
  /** The light DOM that Firefox gives Readability in a worker. It has the parts of `Document` that Readability uses. */
  export default class JSDOMParser {
    parse(html: string, url: string): Document;
  }
}
