export const STYLES = `
:root {
  color-scheme: light dark;
  --page: #f7f7f5; --box: #fff; --line: #dcdcd7; --text: #1d1f23; --quiet: #62666e;
  --good: #18733a; --bad: #bb2532; --warn: #8a5a00; --add: #e3f7e8; --del: #fdeaea;
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "Liberation Mono", monospace;
  --sans: system-ui, -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #131518; --box: #1b1e23; --line: #33373f; --text: #e4e6ea; --quiet: #9aa0aa;
    --good: #56c97e; --bad: #ff8585; --warn: #e5b350; --add: #16301f; --del: #3a1d20;
  }
}
* { box-sizing: border-box; }
body { max-width: 76rem; margin: 0 auto; padding: 1.5rem; background: var(--page); color: var(--text); font: 15px/1.5 var(--sans); overflow-wrap: anywhere; }
p, h1, h3, ul, ol { margin: 0; padding: 0; list-style: none; }
h1 { display: flex; flex-wrap: wrap; gap: .6rem; align-items: center; color: var(--tone); font-size: 1.6rem; }
h2 { margin: 1.6rem 0 .6rem; color: var(--quiet); font-size: .8rem; letter-spacing: .06em; text-transform: uppercase; }
h3 { font-size: 1rem; }
h3 .quiet { margin-left: .3rem; font-weight: normal; }
code, pre, .diff { font: 13px/1.55 var(--mono); tab-size: 4; }
pre { margin: .4rem 0; padding: .5rem .7rem; border: 1px solid var(--line); border-radius: 6px; background: var(--box); white-space: pre-wrap; }
summary { color: var(--quiet); font-size: .875rem; cursor: pointer; }
summary code { color: var(--text); }
footer { margin-top: 2rem; color: var(--quiet); font-size: .8rem; }
.good { --tone: var(--good); } .bad { --tone: var(--bad); } .warn { --tone: var(--warn); }
span.good, span.bad, span.warn { color: var(--tone); }
.quiet { color: var(--quiet); font-size: .875rem; }
.prose, .findings li { white-space: pre-wrap; }
.box { overflow: hidden; border: 1px solid var(--line); border-radius: 8px; background: var(--box); }
.padded { padding: .4rem 1rem; }
.scrolls { overflow-x: auto; }
header.box { padding: 1rem 1.3rem; border-left: 5px solid var(--tone); }
.task { margin: .3rem 0; font-size: 1.1rem; font-weight: 600; }
.facts { display: flex; flex-wrap: wrap; gap: 0 1.4rem; color: var(--quiet); font-size: .875rem; }
.columns { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0 2.5rem; }
@media (min-width: 64rem) { .columns { grid-template-columns: minmax(0, 3fr) minmax(0, 2fr); } }
.item { display: grid; grid-template-columns: 1.4rem minmax(0, 1fr); margin: .4rem 0; }
.mark { font-weight: bold; }
.tag { padding: 0 .45rem; border: 1px solid; border-radius: 1rem; font-size: .75rem; font-weight: 600; white-space: nowrap; }
.findings li { margin: .25rem 0; }
.file { margin-bottom: .7rem; }
.file > summary { padding: .45rem .8rem; }
.file > summary code { margin-right: .4rem; font-weight: 600; }
.diff { width: 100%; border-top: 1px solid var(--line); border-collapse: collapse; table-layout: fixed; }
.diff col:not(:last-child) { width: 3.2rem; }
.diff td { padding: 0 .5rem; vertical-align: top; white-space: pre-wrap; }
.diff td:not(:last-child) { padding-left: 0; color: var(--quiet); text-align: right; user-select: none; }
.add { background: var(--add); } .del { background: var(--del); }
.not-run { float: right; font-family: var(--sans); user-select: none; }
.hunk { background: var(--page); color: var(--quiet); }
.remark div { margin: .5rem 0; padding: .45rem .8rem; border: 1px solid var(--line); border-radius: 6px; background: var(--page); font: 14px/1.5 var(--sans); }
.earlier .tag { --tone: var(--quiet); }
.timeline { margin-left: .8rem; border-left: 2px solid var(--line); }
.timeline > li { position: relative; margin-bottom: .8rem; padding-left: 1.4rem; }
.timeline > li > .prose { margin: .2rem 0; }
.number { position: absolute; left: calc(-.8rem - 1px); min-width: 1.6rem; border-radius: 1rem; background: var(--text); color: var(--page); font-size: .8rem; font-weight: 600; line-height: 1.6rem; text-align: center; }
.call { margin: .15rem 0 .15rem 1rem; }
.figures { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
.figures th { color: var(--quiet); font-size: .8rem; }
.figures th, .figures td { padding: .35rem 1rem; text-align: left; white-space: nowrap; }
.figures td { border-top: 1px solid var(--line); }
.figures .figure { text-align: right; }
`;
