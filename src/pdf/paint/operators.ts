import { OPS } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { OWN_TEXT_TAG } from '../layer/names.ts';
import type { Font } from './font.ts';
import { IDENTITY, toMatrix } from './matrix.ts';
import type { Painter } from './painter.ts';
import type { Glyph } from './words.ts';

/** What operators refer to by name. */
export interface Resources {
  font(id: string): Font;
  isSwitchedOn(optionalContent: unknown): boolean;
}

type Numbers = ArrayLike<number>;
type StateEntry = ['ca' | 'CA' | 'LW', number] | ['BM', string] | ['SMask', boolean] | ['Font', [string, number]];

/** Each handler declares the arguments that pdf.js gives its operator. */
export type Handlers = Record<number, (...args: never[]) => void>;

export function operatorHandlers(painter: Painter, resources: Resources): Handlers {
  return {
    ...stateHandlers(painter, resources),
    ...textHandlers(painter, resources),
    ...groupHandlers(painter, resources),
  };
}

function stateHandlers(painter: Painter, resources: Resources): Handlers {
  return {
    [OPS.save]: () => painter.save(),
    [OPS.restore]: () => painter.restore(),
    [OPS.transform]: (...matrix: number[]) => painter.transform(toMatrix(matrix)),
    [OPS.clip]: () => (painter.clipPending = true),
    [OPS.eoClip]: () => (painter.clipPending = true),
    [OPS.constructPath]: (operator: number, [path]: (Numbers | null)[]) => painter.path(operator, path ?? []),
    [OPS.shadingFill]: () => painter.wash(painter.state.clip, 'area'),
    [OPS.setLineWidth]: (width: number) => (painter.state.lineWidth = width),
    [OPS.setFillRGBColor]: (colour: string) => (painter.state.fill = colour),
    [OPS.setStrokeRGBColor]: (colour: string) => (painter.state.stroke = colour),
    [OPS.setFillColorN]: () => (painter.state.fill = undefined),
    [OPS.setStrokeColorN]: () => (painter.state.stroke = undefined),
    [OPS.setGState]: (entries: StateEntry[]) => {
      const { state } = painter;
      for (const [key, value] of entries) {
        if (key === 'ca') state.fillAlpha = value;
        else if (key === 'CA') state.strokeAlpha = value;
        else if (key === 'LW') state.lineWidth = value;
        else if (key === 'BM') state.blended = value !== 'source-over';
        else if (key === 'SMask') state.masked = value;
        else if (key === 'Font') [state.font, state.fontSize] = [resources.font(value[0]), value[1]];
      }
    },
  };
}

function textHandlers(painter: Painter, resources: Resources): Handlers {
  return {
    [OPS.beginText]: () => painter.startLine(IDENTITY),
    [OPS.setTextMatrix]: (matrix: Numbers) => painter.startLine(toMatrix(matrix)),
    [OPS.moveText]: (x: number, y: number) => painter.moveText(x, y),
    [OPS.nextLine]: () => painter.moveText(0, -painter.state.leading),
    [OPS.setLeadingMoveText]: (x: number, y: number) => {
      painter.state.leading = -y;
      painter.moveText(x, y);
    },
    [OPS.setFont]: (id: string, size: number) => {
      painter.state.font = resources.font(id);
      painter.state.fontSize = size;
    },
    [OPS.setLeading]: (leading: number) => (painter.state.leading = leading),
    [OPS.setCharSpacing]: (spacing: number) => (painter.state.charSpacing = spacing),
    [OPS.setWordSpacing]: (spacing: number) => (painter.state.wordSpacing = spacing),
    [OPS.setHScale]: (percent: number) => (painter.state.horizontalScale = percent / 100),
    [OPS.setTextRise]: (rise: number) => (painter.state.rise = rise),
    [OPS.setTextRenderingMode]: (mode: number) => (painter.state.renderMode = mode),
    [OPS.showText]: (glyphs: (Glyph | number)[]) => painter.text(glyphs),
  };
}

function groupHandlers(painter: Painter, resources: Resources): Handlers {
  return {
    [OPS.paintFormXObjectBegin]: (matrix: Numbers | null, bounds: Numbers | null) => {
      painter.save();
      if (matrix) painter.transform(toMatrix(matrix));
      if (bounds) painter.clipTo(bounds);
    },
    [OPS.paintFormXObjectEnd]: () => painter.restore(),
    [OPS.beginGroup]: ({ smask }: { smask: object | null }) => {
      painter.save();
      const { state } = painter;
      // What a soft mask draws is never itself on the page.
      state.groupAlpha *= smask ? 0 : state.fillAlpha;
      state.fillAlpha = state.strokeAlpha = 1;
    },
    [OPS.endGroup]: () => painter.restore(),
    [OPS.beginMarkedContent]: () => painter.markings.push(painter.marking),
    [OPS.beginMarkedContentProps]: (tag: string, properties: unknown) => {
      painter.painting.tags.add(tag);
      const marking = tag === OWN_TEXT_TAG ? { ...painter.marking } : { ...painter.marking, tag };
      if (typeof properties === 'number') marking.contentId = properties;
      else if (tag === 'OC' && !resources.isSwitchedOn(properties)) marking.switchedOff = true;
      painter.markings.push(marking);
    },
    [OPS.endMarkedContent]: () => painter.markings.pop(),
    [OPS.beginAnnotation]: (_id: string, rectangle: Numbers, placement: Numbers, matrix: Numbers) => {
      painter.reset();
      painter.markings.push({ annotation: true });
      painter.clipTo(rectangle);
      painter.transform(toMatrix(placement));
      painter.transform(toMatrix(matrix));
    },
  };
}
