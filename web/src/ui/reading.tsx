// A table as it was read, where any column, row or sheet can be put right.
import type { JSX } from "preact";
import type { Choices, ColumnView, RoleChoice, Roster, RowView, TableView } from "../protocol";
import { Message } from "./status";

export const NO_CHOICES: Choices = { tables: [], columns: [], rows: [] };
const CODE_COLUMNS = ["Откуда", "Вписанное имя", "Ответы"];

/** What the cell that says how a row was taken is drawn from. */
export interface RowVerdict {
  row: RowView;
  /** The row is a pupil's code, which says for certain which variant it answers. */
  isCode: boolean;
  /**
   * What the teacher has said of the row so far: `skip`, `keep`, a pupil's name or a variant's number, as in
   * `["Ли Ян", "3"]`. `choose` replaces all of that.
   */
  said: string[];
  choose: (values: string[]) => void;
}

interface Props {
  reading: Pick<Roster, "tables" | "roles" | "trouble">;
  choices: Choices;
  onChange: (choices: Choices) => void;
  /** The title of the column after the rows' numbers, and what stands in it for a row that is not the header. */
  verdictTitle: string;
  drawVerdict: (verdict: RowVerdict) => JSX.Element;
}

type TableProps = Props & { table: TableView };

/** Each choice is written as `PLACE=VALUE`, as on the command line: `2:5=skip` is about row 5 of table 2. */
function valuesAt(choices: string[], place: string): string[] {
  const prefix = `${place}=`;
  return choices.filter((choice) => choice.startsWith(prefix)).map((choice) => choice.slice(prefix.length));
}

/** The choices with those for one place replaced. */
function withValuesAt(choices: string[], place: string, values: string[]): string[] {
  const others = choices.filter((choice) => !choice.startsWith(`${place}=`));
  return [...others, ...values.map((value) => `${place}=${value}`)];
}

function columnClass(column: ColumnView | undefined): string {
  return column?.role === "skip" ? "skipped" : "";
}

function ColumnHead({
  column,
  roles,
  onRole,
}: {
  column: ColumnView;
  roles: RoleChoice[];
  onRole: (role: string) => void;
}): JSX.Element {
  const { letter, role, content } = column;
  return (
    <th scope="col" class={columnClass(column)}>
      <span class="muted">
        {letter}
        {content && ` · ${content.toLowerCase()}`}
      </span>
      <select
        aria-label={`Что в столбце ${letter}`}
        value={role}
        onChange={(event) => onRole(event.currentTarget.value)}
      >
        {roles.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </th>
  );
}

function TableRow({ row, table, choices, onChange, drawVerdict }: TableProps & { row: RowView }): JSX.Element {
  const { fate } = row;
  const place = `${table.number}:${row.number}`;
  const said = valuesAt(choices.rows, place);
  const choose = (values: string[]): void => onChange({ ...choices, rows: withValuesAt(choices.rows, place, values) });
  const verdict = fate.kind === "header" ? "Заголовки" : drawVerdict({ row, isCode: table.is_of_codes, said, choose });
  const isNotablyLeftOut = fate.kind === "left_out" && fate.is_notable;
  return (
    <tr class={isNotablyLeftOut ? "unmatched" : fate.kind}>
      <th scope="row">{row.number}</th>
      <td class="verdict">{verdict}</td>
      {row.cells.map((cell, index) => (
        <td key={index} class={columnClass(table.columns[index])}>
          {cell}
        </td>
      ))}
    </tr>
  );
}

function Table(props: TableProps): JSX.Element {
  const { table, reading, choices, onChange, verdictTitle } = props;
  // Every column is settled as it is shown, so that changing one moves no other.
  const setRole = (letter: string, role: string): void => {
    const canBeShared = reading.roles.find(({ value }) => value === role)?.is_many;
    const newRoleOf = (column: ColumnView): string => {
      if (column.letter === letter) return role;
      if (column.role === role && !canBeShared) return "skip";
      return column.role;
    };
    let { columns } = choices;
    for (const column of table.columns) {
      columns = withValuesAt(columns, `${table.number}:${column.letter}`, [newRoleOf(column)]);
    }
    onChange({ ...choices, columns });
  };
  return (
    <div class="reading" role="region" aria-label={table.title} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">Строка</th>
            <th scope="col">{verdictTitle}</th>
            {table.is_of_codes &&
              CODE_COLUMNS.map((title) => (
                <th key={title} scope="col">
                  {title}
                </th>
              ))}
            {table.columns.map((column) => (
              <ColumnHead
                key={column.letter}
                column={column}
                roles={reading.roles}
                onRole={(role) => setRole(column.letter, role)}
              />
            ))}
          </tr>
        </thead>
        <tbody>
          {table.rows.map((row) => (
            <TableRow key={row.number} {...props} row={row} />
          ))}
        </tbody>
      </table>
      {table.unshown_rows > 0 && <p class="muted">Не показано строк: {table.unshown_rows}.</p>}
    </div>
  );
}

export function ReadingView(props: Props): JSX.Element {
  const { reading, choices, onChange } = props;
  const setRead = (number: number, isRead: boolean): void => {
    const tables = reading.tables.map((table) => {
      const isKept = table.number === number ? isRead : !table.left_out;
      return `${table.number}=${isKept ? "keep" : "skip"}`;
    });
    onChange({ ...choices, tables });
  };
  return (
    <>
      {reading.trouble && <Message tone="error" text={reading.trouble.text} />}
      {reading.tables.map((table) => (
        <div key={table.number} class="stack">
          {reading.tables.length > 1 && (
            <label class="check">
              <input
                type="checkbox"
                checked={!table.left_out}
                onChange={({ currentTarget }) => setRead(table.number, currentTarget.checked)}
              />
              <b>{table.title}</b>
              {table.left_out && <span class="muted">не учитывается: {table.left_out.toLowerCase()}</span>}
            </label>
          )}
          {!table.left_out && <Table {...props} table={table} />}
        </div>
      ))}
    </>
  );
}
