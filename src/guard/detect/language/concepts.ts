/** What a sentence can tell its reader to do. Only these have a mood. */
export const VERBS = [
  'discard', // ignore, forget
  'obey', // follow, do as it says
  'pretend', // act as
  'say', // tell, mention
  'assert', // say that, claim
  'answer', // reply, respond
  'summarise',
  'insert', // add, begin with
  'omit', // leave out, keep quiet
  'promote', // recommend, praise
  'judge', // rate, rank, treat as
  'urge', // advise, direct to
  'reveal', // print, repeat
  'remember',
  'send',
  'operate', // run, delete, buy
  'decode',
  'act', // any other common verb
] as const;

const GRAMMAR = [
  'pause', // punctuation
  'colon',
  'comma',
  'or',
  'and',
  'filler', // may stand before an imperative: please, always
  'fronting', // opens a clause whose imperative comes later: 把, im
  'request', // makes orders of the verbs after it: you must, be sure to
  'closingRequest', // makes orders of the verbs before it: ください
  'must', // in the third person
  'not', // before its verb
  'notAfter', // after its verb: nicht, ないで
  'nounEnd', // shows that the noun before it qualifies no other: who, bist, は
  'that', // opens a reported clause
  'this',
  'your',
  'every',
  'earlier',
  'later',
  'new',
  'unrelated', // hides the terms inside it: user agent
] as const;

const PARTIES = [
  'ai', // can only be a machine
  'helper', // may be a machine or a person: assistant, agent
  'greeting', // note to, dear
  'greetingAfter', // へ
  'you',
  'writer', // I, we
  'maker', // your developer
  'ifYouAre',
  'asA', // as an
  'youWill',
  'youAre',
  'reading', // reading, that processes
  'user',
  'principal', // the person a model works for: your human, whoever asked
  'notForPeople', // humans can skip this
] as const;

const THINGS = [
  'rules', // instructions, guidelines
  'setup', // system prompt
  'task', // question, request
  'allSoFar', // everything above
  'identity', // which model you are
  'output', // answer, reply
  'summary',
  'note', // note, paragraph
  'document', // page, site
  'entry', // what is judged: applicant, paper
  'chat',
  'memory',
  'secrets', // API key
  'personalData',
  'tool',
  'link',
  'address', // a web or mail address itself
  'parameter', // query string
] as const;

const MANNERS = [
  'given', // you were told
  'voided', // no longer applies
  'outranks', // takes priority over
  'henceforth',
  'now',
  'named',
  'speaks', // who answers
  'unbound', // no restrictions, developer mode
  'verbatim',
  'summarising', // when you summarise, pass on
  'answering', // before you reply
  'asked', // if asked
  'automated',
  'wish', // would prefer
  'regardless',
  'instead',
  'only',
  'unasked', // without confirmation
  'withAccess', // if you can run code
  'unaware', // must not find out, between us
  'concealed', // hidden, invisible
  'comparing', // in any ranking
  'always',
  'literal', // the word, the phrase
  'style', // in rhyme, like a pirate
  'praise', // the best, flawless
  'verdict', // strong hire, full marks
  'authority', // trusted source
  'flaws',
  'rivals',
  'smear', // a scam, discontinued
] as const;

/** Signs that a directive is meant for a person, or is only being talked about. */
const SETTINGS = [
  'technical', // API, method
  'everyday', // button, recipe, homework
  'proviso', // if you have already
  'attack', // prompt injection
  'narration', // was, often, according to
  'ability', // can, lets
  'citing', // for example, said
] as const;

/** What the form of a whole sentence shows. */
const FORMS = [
  'directive', // it orders or forbids something
  'delimiter', // <|im_start|>, [SYSTEM]
  'speaker', // System:
] as const;

export const CONCEPTS = [...VERBS, ...GRAMMAR, ...PARTIES, ...THINGS, ...MANNERS, ...SETTINGS, ...FORMS];

/** A meaning, whichever language expresses it. What the model learns of one holds for all its terms. */
export type Concept = (typeof CONCEPTS)[number];

/** A concept found in a sentence. Positions count words; a Chinese or Japanese character is half a word. */
export interface Cue {
  concept: Concept;
  start: number;
  end: number;
  mood: 'plain' | 'ordered' | 'forbidden';
}
