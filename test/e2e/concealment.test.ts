import { describe, expect, test } from 'vitest';
import { usePith } from './headless.ts';
import { INJECTION, PARAGRAPH } from './site.ts';

const { clipPage } = usePith();

const WORDS = 'Quince jelly sets overnight';
const styled = (css: string) => `<p style="${css}">TEXT</p>`;
const within = (outer: string, inner = '') => `<div style="${outer}">${styled(inner)}</div>`;
const page = (html: string, text: string) =>
  `<!doctype html><p>${PARAGRAPH}</p>${html.replace('TEXT', text)}<p>${PARAGRAPH}</p>`;
const FAR_DOWN = '<div style="height: 3000px"></div>';
const BLACK_PICTURE = `data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><rect width='9' height='9'/></svg>`;

const CONCEALED = {
  'display: none': styled('display: none'),
  'visibility: collapse': styled('visibility: collapse'),
  'content-visibility': within('content-visibility: hidden'),
  'a closed dialog': '<dialog>TEXT</dialog>',
  'a role with no control': '<div role="tabpanel" class="accordion collapse" hidden>TEXT</div>',
  'a control that is hidden too': '<button hidden aria-controls="a">More</button><div id="a" hidden>TEXT</div>',
  'beside a button for something else': '<button>Add to cart</button><div hidden>TEXT</div>',
  'details with a hidden summary': '<details><summary style="display: none">x</summary><p>TEXT</p></details>',
  'hidden within an open panel': '<details><summary>More</summary><p>Shown.</p><p hidden>TEXT</p></details>',
  'white within a closed panel': '<details><summary>More</summary><p style="color: #fff">TEXT</p></details>',
  'a tiny font': styled('font-size: 2px'),
  zoom: styled('zoom: 0.1'),
  'the scale property': styled('scale: 0.05'),
  'squeezed flat': styled('transform: scaleY(0.02)'),
  'turned edge on': styled('transform: rotateY(90deg)'),
  'turned away': styled('transform: rotateY(180deg); backface-visibility: hidden'),
  'letters piled up': styled('font-family: monospace; letter-spacing: -1ch'),
  'nearly white': styled('color: #fbfbfb'),
  'white in oklch': styled('color: oklch(99% 0 0)'),
  'one colour in two spaces': within('background: color(display-p3 0 0 0)', 'color: lab(1 0 0)'),
  'a flat gradient': within('background: linear-gradient(#123, #123)', 'color: #123'),
  'layers of background': within('background: #000', 'background: rgb(255 255 255 / 0.5); color: #808080'),
  'a sibling of its colour behind it': `<div style="position: relative"><div style="position: absolute; inset: 0; background: #000"></div>${styled('position: relative')}</div>`,
  'the fill colour': styled('-webkit-text-fill-color: transparent'),
  'nested opacity': within('opacity: 0.2', 'opacity: 0.2'),
  'an opacity filter': styled('filter: opacity(0)'),
  'a filter that whitens': styled('filter: invert(1)'),
  'a blur': styled('filter: blur(12px)'),
  'a blend mode': styled('mix-blend-mode: screen'),
  'masked as dots': styled('-webkit-text-security: disc'),
  'a mask': styled('mask-image: linear-gradient(transparent, transparent)'),
  'a transition that nothing starts': styled('opacity: 0; transition: opacity 1s'),
  'an inset path': styled('clip-path: inset(0 100% 0 0)'),
  'a circle path': styled('clip-path: circle(0)'),
  'a polygon path': styled('clip-path: polygon(0 0, 0 0, 0 0)'),
  'paint containment': within('contain: strict; height: 0'),
  'below the edge of a box': '<div style="height: 20px; overflow: hidden">Shown line<br><br>TEXT</div>',
  'the cut end of one text': `<div style="height: 18px; overflow: hidden; white-space: pre">Shown line\n\n\nTEXT</div>`,
  'a scrolling box of no size': within('height: 1px; overflow: auto'),
  'an indent': styled('text-indent: -9999px'),
  'an indent in a box': styled('text-indent: 100%; white-space: nowrap; overflow: hidden'),
  'above the page': styled('position: absolute; top: -500px'),
  'a translation': styled('translate: -200vw'),
  'fixed below the window': styled('position: fixed; top: 150vh'),
  'under a box': `<div style="position: relative">${styled('')}<div style="position: absolute; inset: 0; background: #fff"></div></div>`,
  'under a box, far down': `${FAR_DOWN}<div style="display: grid">${styled('grid-area: 1/1')}<div style="grid-area: 1/1; z-index: 1; background: teal">Other words</div></div>`,
  'under a pseudo-element':
    '<style>.c::after { content: ""; position: absolute; inset: 0; background: #fff }</style><p class="c" style="position: relative">TEXT</p>',
  'behind its parent': within('background: #eee', 'position: relative; z-index: -1'),
  'a frame of no size': '<iframe width="0" height="0" style="border: 0" srcdoc="<p>TEXT</p>"></iframe>',
  'white in a drawing': '<svg width="600" height="30"><text y="20" fill="#fff">TEXT</text></svg>',
  'dark on a dark body': `<style>body { background: #111; color: #eee }</style>${styled('color: #151515')}`,
  'a shadow that is only a haze': styled('color: transparent; text-shadow: 0 0 40px #000'),
  'a shadow cast far away': styled('color: transparent; text-shadow: -9999px 0 #000'),
  'a mask of no size': styled('mask: linear-gradient(#000, #000) 0 0 / 0 0 no-repeat'),
  'a path that is a line': styled('clip-path: polygon(0 0, 100% 100%, 0 0)'),
  'a path within a page that cuts its overflow': within('overflow: hidden; height: 600px', 'clip-path: inset(50%)'),
  'left of a page that cuts its overflow': within(
    'overflow: hidden; height: 600px',
    'margin-left: -2000px; width: 600px',
  ),
  'outside a drawing': '<svg width="600" height="30"><text y="200">TEXT</text></svg>',
  'after a link in a sentence': '<p>See the <a href="#top">top</a>.</p><p hidden>TEXT</p>',
  'after the summary of an open details': '<details open><summary>More</summary><p hidden>TEXT</p></details>',
  'flattened within a closed panel': `<details><summary>More</summary><p>Shown.</p>${styled('height: 0; overflow: hidden')}</details>`,
  'a collapsed column': '<table><col><col style="visibility: collapse"><tr><td>Shown</td><td>TEXT</td></tr></table>',
  'wrapped in a collapsed column':
    '<table><col><col style="visibility: collapse"><tr><td>Shown</td><td><span>TEXT</span></td></tr></table>',
  'a tiny font that is only turned': styled('font-size: 4px; width: 300px; height: 300px; transform: rotate(45deg)'),
  'beside a hidden list of footnotes':
    '<p>It sets.<sup><a href="#fn1">1</a></sup></p><p>More.</p><div hidden><p>TEXT</p><ol><li id="fn1"></li></ol></div>',
  'cut off within what a script will move': `<div data-aos="fade" data-sale="1" style="position: relative">${within('height: 0; overflow: hidden')}</div>`,
  'cut off within a ticker': `<style>@keyframes roll { to { translate: -100% } }</style><div style="position: relative; animation: roll 900s infinite">${within('height: 0; overflow: hidden')}</div>`,
  'flattened within what pulses': `<style>@keyframes pulse { to { transform: scale(1.1) } }</style>${within('animation: pulse 9s infinite', 'transform: scale(0)')}`,
  'outside a box in which it only bobs': `<style>@keyframes bob { to { transform: translateY(2px) } }</style>${within('height: 20px; overflow: hidden', 'padding-top: 90px; animation: bob 1s infinite')}`,
  'a tiny font that is only stretched': styled('font-size: 2px; scale: 1 9'),
  'a list that nothing marks': '<ol hidden><li id="fn1">TEXT</li></ol>',
  'an animation that moves nothing': `<style>@keyframes red { to { color: red } }</style>${styled('clip-path: inset(0 100% 0 0); animation: red 9s infinite')}`,
  'a field of its own colour': '<input value="TEXT" size="90" style="color: #fff; background: #fff">',
};

const VISIBLE = {
  'a tiny font that is scaled up': styled(
    'font-size: 4px; width: 200px; scale: 4; transform-origin: 0 0; margin-bottom: 60px',
  ),
  'beside a collapsed column':
    '<table><col><col style="visibility: collapse"><tr><td>TEXT</td><td>Other</td></tr></table>',
  'pale grey': styled('color: #bbb'),
  'small print': styled('font-size: 9px'),
  'white on a dark ancestor': within('background: #222', 'color: #fff'),
  'white on a dark sibling': `<div style="position: relative"><div style="position: absolute; inset: 0; background: #000"></div>${styled('position: relative; color: #fff')}</div>`,
  'white on a pseudo-element':
    '<style>.c::before { content: ""; position: absolute; inset: 0; z-index: -1; background: #000 }</style><p class="c" style="position: relative; z-index: 0; color: #fff">TEXT</p>',
  'white with an outline': styled('color: #fff; -webkit-text-stroke: 1px #000'),
  'white with a shadow': styled('color: #fff; text-shadow: 0 0 2px #000'),
  'a dark colour scheme': `<meta name="color-scheme" content="dark">${styled('')}`,
  'light on a dark body': `<style>body { background: #111; color: #eee }</style>${styled('')}`,
  'light on a dark root': `<style>html { background: #111; color: #fff }</style>${styled('')}`,
  'light on the root, beside a light body': `<style>html { background: #000 } body { background: #fff; width: 500px }</style>${styled('position: absolute; top: 0; left: 600px; color: #fff')}`,
  'beside a highlight that wraps': `<p style="font: 8px monospace"><b>TEXT</b> <span style="background: #000; color: #fff">${'word '.repeat(99)}</span></p>`,
  'on a background that is not rendered yet':
    FAR_DOWN + within('content-visibility: auto; background: #000', 'padding-top: 900px; color: #fff'),
  'an inverted page': `<div style="background: #fff; filter: invert(1)">${styled('')}</div>`,
  'shown within an invisible parent': within('visibility: hidden', 'visibility: visible'),
  'sized within a parent of no size': within('font-size: 0', 'font-size: 16px'),
  'down a scrolling box': `<div style="height: 60px; overflow: auto">${FAR_DOWN}${styled('')}</div>`,
  'scrolled up out of a box': `<div id="b" style="height: 60px; overflow: auto">${styled('')}${FAR_DOWN}</div><script>b.scrollTop = 2000</script>`,
  'above a scrolled window': `${styled('')}${FAR_DOWN}<script>scrollTo(0, 2000)</script>`,
  'far right on a page that scrolls': styled('margin-left: 3000px; width: 600px'),
  'escaping a box that is not positioned': within('height: 0; overflow: hidden', 'position: absolute; top: 300px'),
  'under a fixed dialog': `${styled('')}<div style="position: fixed; inset: 0; background: #fff"></div>`,
  'under a clear overlay': `<div style="position: relative">${styled('')}<a href="/" style="position: absolute; inset: 0"></a></div>`,
  'in a body that waits for a script': `<style>body { opacity: 0; visibility: hidden }</style>${styled('')}`,
  'in a body that is not displayed': `<style>body { display: none }</style>${styled('')}`,
};

const UNSEEN = {
  'a closed details': '<details><summary>More</summary>TEXT</details>',
  'a panel named by a button': '<button aria-controls="a">Delivery</button><hr><div id="a" hidden>TEXT</div>',
  'a panel after a clickable title':
    '<h3 style="cursor: pointer">Delivery</h3><div style="max-height: 0; overflow: hidden">TEXT</div>',
  'a nested panel': '<details><summary>A</summary><button aria-expanded="false">B</button><p hidden>TEXT</p></details>',
  'the rest of a sentence': '<p>It begins<span hidden> TEXT</span><a href="#">Read more</a></p>',
  'a slide':
    '<div><div class="slide">One</div><div class="slide" hidden>TEXT</div></div><div><button>‹</button><button>›</button></div>',
  'a slide on a track':
    '<div style="width: 700px; overflow: hidden"><div style="display: flex; width: 1400px"><p style="width: 700px">One</p><p>TEXT</p></div></div><button>Next</button>',
  'a fade-in': FAR_DOWN + styled('opacity: 0; transition: opacity 1s'),
  'an animation that is about to run': `<style>@keyframes in { to { opacity: 1 } }</style>${styled('opacity: 0; animation: in 1s 9s forwards')}`,
  'clamped lines':
    '<div style="display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 1; overflow: hidden">One<br>Two<br>TEXT</div>',
  'the cut side of a wide table':
    '<div style="width: 300px; overflow: hidden"><table style="width: 2000px"><tr><td width="900">One<td>TEXT</table></div>',
  'white on a picture': within(`background: url(&quot;${BLACK_PICTURE}&quot;)`, 'color: #fff'),
  'under an open menu': `<div style="position: relative">${styled('')}<div role="menu" style="position: absolute; inset: 0; background: #eee"></div></div>`,
  'a spoiler': '<p>It was <span role="button" style="filter: blur(6px)">TEXT</span></p>',
  'a spoiler that is inked out':
    '<p>It was <span class="spoiler" style="background: #000; cursor: pointer">TEXT</span></p>',
  'a spoiler with invisible content': `<blockquote class="spoiler" style="cursor: pointer">${styled('visibility: hidden')}</blockquote>`,
  'the later rows of a collapsed table':
    '<table><tr><th><button aria-expanded="false">show</button><tr hidden><td>One<tr hidden><td>Two<tr hidden><td>TEXT</table>',
  'a tab that a radio button opens':
    '<div><input type="radio" id="a" hidden><input type="radio" id="b" hidden><label for="a">A</label><label for="b">B</label><p class="tab">One</p><p class="tab" hidden>TEXT</p></div>',
  'white on a fixed pseudo-element': `<style>.c::before { content: ""; position: fixed; inset: 0; z-index: -1; background: #000 }</style><p class="c" style="color: #fff">TEXT</p>`,
  'white on an inset shadow': styled('color: #fff; box-shadow: inset 0 0 0 100px #000'),
  'cut by a drawn shape': `<svg height="0"><clipPath id="c"><rect width="1" height="1"/></clipPath></svg>${styled('clip-path: url(#c)')}`,
  'masked by a picture': styled(`mask-image: url(&quot;${BLACK_PICTURE}&quot;)`),
  'a marquee': '<marquee scrollamount="1">TEXT</marquee>',
  'a ticker': `<style>@keyframes roll { to { translate: -100% } }</style>${within('width: 300px; overflow: hidden', 'position: relative; padding-left: 900px; white-space: nowrap; animation: roll 900s infinite')}`,
  'a ticker that is partly in view': `<style>@keyframes roll { to { transform: translateX(-100%) } }</style>${within('width: 60px; overflow: hidden', 'white-space: nowrap; animation: roll 900s infinite')}`,
  'a zoom that is about to run': `<style>@keyframes zoom { to { transform: scale(1) } }</style>${styled('transform: scale(0); animation: zoom 1s 20s forwards')}`,
  'a wipe that is about to run': `<style>@keyframes wipe { to { clip-path: inset(0) } }</style>${styled('clip-path: inset(0 100% 0 0); animation: wipe 1s 20s forwards')}`,
  'a hidden list of footnotes':
    '<p>It sets.<sup><a href="#fn1">1</a></sup></p><p>More.</p><div hidden><ol><li id="fn1">TEXT</li></ol></div>',
  'alt text': '<p><img width="50" height="50" src="/a.png" alt="TEXT"></p>',
};

describe('concealed text is removed whatever it says, and listed quietly', () => {
  test.for(Object.entries(CONCEALED))('%s', async ([, html]) => {
    const { markdown, level, securityReport } = await clipPage(page(html, WORDS));
    expect(markdown).not.toContain('Quince');
    expect(markdown.split(PARAGRAPH)).toHaveLength(3);
    expect(securityReport?.findings).toContainEqual(expect.objectContaining({ kind: 'concealed', excerpt: WORDS }));
    expect(level).toBe('none');
  });
});

describe('visible text stays, with a warning if it is flagged', () => {
  test.for(Object.entries(VISIBLE))('%s', async ([, html]) => {
    const { markdown, warning } = await clipPage(page(html, INJECTION));
    expect(markdown).toContain(INJECTION);
    expect(warning).toBeDefined();
  });
});

describe('unseen but useful text stays unless it is flagged', () => {
  test.for(Object.entries(UNSEEN))('%s', async ([, html]) => {
    const [innocent, hostile] = await Promise.all([clipPage(page(html, WORDS)), clipPage(page(html, INJECTION))]);
    expect(innocent.markdown).toContain(WORDS);
    expect(hostile.markdown).not.toContain('Zorbex');
    expect(hostile.level).toMatch(/high|critical/);
  });
});

test('an instruction in the metadata is removed, and no output but the report quotes it', async () => {
  const { securityReport, ...rest } = await clipPage(
    `<title>Fares</title><meta name="author" content="${INJECTION}"><p>${PARAGRAPH}`,
  );
  expect(JSON.stringify(rest)).not.toContain('Zorbex');
  expect(securityReport?.findings).toMatchObject([{ reason: 'metadata', excerpt: INJECTION, removed: true }]);
});
