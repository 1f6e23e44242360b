import type { JSX } from 'preact';

interface Field<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export function Check({ label, value, onChange }: Field<boolean>): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      <span class="ellipsis">{label}</span>
    </label>
  );
}

interface ChoiceProps<Value> extends Field<Value> {
  options: readonly Value[];
  nameOf: (value: Value) => string;
  /** Whether the label is only a tooltip. */
  bare?: boolean;
}

export function Choice<Value>({ label, value, onChange, options, nameOf, bare }: ChoiceProps<Value>): JSX.Element {
  return (
    <label class="field">
      <span class={bare ? 'offscreen' : undefined}>{label}</span>
      <select
        title={bare ? label : undefined}
        onChange={({ currentTarget: { selectedIndex } }) =>
          options.slice(selectedIndex, selectedIndex + 1).forEach((option) => onChange(option))
        }
      >
        {options.map((option) => (
          <option key={String(option)} value={String(option ?? '')} selected={option === value}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </label>
  );
}

interface TextProps extends Field<string> {
  placeholder?: string;
  rows?: number;
  wide?: boolean;
}

export function Text({ label, value, onChange, placeholder, rows, wide }: TextProps): JSX.Element {
  const shared = {
    value,
    placeholder,
    spellcheck: false,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onChange(currentTarget.value),
  };
  return (
    <label class={wide ? 'field wide' : 'field'}>
      <span>{label}</span>
      {rows ? <textarea rows={rows} {...shared} /> : <input type="text" {...shared} />}
    </label>
  );
}
