// Widgets of real component kits. The page's hash names the one to show, and `state` is its value.
import React, { useState } from "react";
import { createRoot } from "react-dom/client";
import Alert from "@mui/material/Alert";
import Autocomplete from "@mui/material/Autocomplete";
import Dialog from "@mui/material/Dialog";
import MenuItem from "@mui/material/MenuItem";
import MuiSelect from "@mui/material/Select";
import MuiSlider from "@mui/material/Slider";
import Snackbar from "@mui/material/Snackbar";
import TextField from "@mui/material/TextField";
import DatePicker from "antd/es/date-picker";
import Form from "antd/es/form";
import Input from "antd/es/input";
import message from "antd/es/message";
import AntSelect from "antd/es/select";
import AntSlider from "antd/es/slider";
import TreeSelect from "antd/es/tree-select";
import ReactSelect from "react-select";
import AsyncSelect from "react-select/async";
import $ from "jquery";
import select2 from "select2";
import Choices from "choices.js";
import Inputmask from "inputmask";
import { DndContext, PointerSensor, useSensor, useSensors } from "@dnd-kit/core";
import { SortableContext, arrayMove, useSortable } from "@dnd-kit/sortable";

select2(window, $);
const WOODS = ["Ash", "Oak", "Red oak", "Teak"].map((label, at) => ({ label, value: `w${at}` }));
const MANY = Array.from({ length: 2000 }, (_, at) => ({ label: `Plank ${at}`, value: `p${at}` }));
const TREE = [
  { title: "Pale", value: "pale", children: WOODS.slice(0, 2) },
  { title: "Dark", value: "dark", children: WOODS.slice(2) },
];
const items = WOODS.map(({ label, value }) => (
  <MenuItem key={value} value={value}>
    {label}
  </MenuItem>
));
const option = (value) => WOODS.find((each) => each.value === value) ?? null;
const values = (options) => options.map((each) => each.value);
const late = (text) =>
  new Promise((resolve) => setTimeout(resolve, 300, text ? WOODS.filter((each) => each.label.includes(text)) : []));
const field = (params) => <TextField {...params} label="Wood" />;

function Select2({ value, set, multiple }) {
  const [start] = useState(() => (select) => {
    $(select).val(value).select2({ width: "300px", placeholder: "Wood", allowClear: true });
    $(select).on("select2:select select2:unselect", () => set($(select).val()));
  });
  return (
    <select ref={start} multiple={multiple}>
      {WOODS.map((each) => (
        <option key={each.value} value={each.value}>
          {each.label}
        </option>
      ))}
    </select>
  );
}

function ChoicesSelect({ value, set, multiple }) {
  const [start] = useState(() => (select) => {
    const choices = new Choices(select, { removeItemButton: multiple });
    choices.setChoices(WOODS.map((each) => ({ ...each, selected: value.includes(each.value) })));
    select.onchange = () => set(choices.getValue(true));
  });
  return <select ref={start} multiple={multiple} />;
}

function Masked({ mask, options, set }) {
  const [start] = useState(() => (input) => {
    Inputmask(mask, { ...options, oncomplete: () => set(input.value) }).mask(input);
  });
  return <input ref={start} />;
}

function Row({ id }) {
  const { attributes, listeners, setNodeRef, transform, transition } = useSortable({ id, disabled: id === "Pinned" });
  const style = { padding: 20, transition, transform: transform && `translateY(${transform.y}px)` };
  return (
    <div id={id} ref={setNodeRef} style={style} {...attributes} aria-disabled={false} {...listeners}>
      {id}
    </div>
  );
}

function Rows({ value, set, constraint }) {
  const sensors = useSensors(useSensor(PointerSensor, { activationConstraint: constraint }));
  const move = ({ active, over }) => over && set(arrayMove(value, value.indexOf(active.id), value.indexOf(over.id)));
  return (
    <DndContext sensors={sensors} onDragEnd={move}>
      <SortableContext items={value}>
        {value.map((id) => (
          <Row key={id} id={id} />
        ))}
      </SortableContext>
    </DndContext>
  );
}

const ROWS = ["Ash", "Oak", "Teak", "Pinned"];
const wide = { width: 300 };
// Each has its first value, and draws itself from its value and a setter.
const WIDGETS = {
  mui: ["w0", (value, set) => <MuiSelect value={value} onChange={(e) => set(e.target.value)} children={items} />],
  muiStubborn: ["w0", (value) => <MuiSelect value={value} children={items} />],
  muiMany: [["w0"], (value, set) => <MuiSelect multiple value={value} onChange={(e) => set(e.target.value)} children={items} />],
  muiAuto: [
    "w0",
    (value, set) => <Autocomplete options={WOODS} value={option(value)} onChange={(_, it) => set(it?.value ?? null)} renderInput={field} />,
  ],
  muiAutoMany: [
    ["w0"],
    (value, set) => <Autocomplete multiple options={WOODS} value={value.map(option)} onChange={(_, all) => set(values(all))} renderInput={field} />,
  ],
  ant: ["w0", (value, set) => <AntSelect allowClear style={wide} options={WOODS} value={value} onChange={(it) => set(it ?? null)} />],
  antSearch: ["w0", (value, set) => <AntSelect showSearch style={wide} options={WOODS} value={value} onChange={set} />],
  antMany: [["w0"], (value, set) => <AntSelect mode="multiple" style={wide} options={WOODS} value={value} onChange={set} />],
  antVirtual: ["p0", (value, set) => <AntSelect style={wide} options={MANY} value={value} onChange={set} />],
  antVirtualSearch: ["p0", (value, set) => <AntSelect showSearch style={wide} options={MANY} value={value} onChange={set} />],
  antTree: ["w0", (value, set) => <TreeSelect style={wide} treeData={TREE} value={value} onChange={set} />],
  antTreeMany: [["w0"], (value, set) => <TreeSelect treeCheckable style={wide} treeData={TREE} value={value} onChange={set} />],
  antDay: ["", (value, set) => <DatePicker inputReadOnly format="DD/MM/YYYY" onChange={(_, text) => set(text)} />],
  react: ["w0", (value, set) => <ReactSelect isClearable options={WOODS} value={option(value)} onChange={(it) => set(it?.value ?? null)} />],
  reactPlain: [
    "w0",
    (value, set) => <ReactSelect isSearchable={false} menuPortalTarget={document.body} options={WOODS} value={option(value)} onChange={(it) => set(it.value)} />,
  ],
  reactMany: [["w0"], (value, set) => <ReactSelect isMulti options={WOODS} value={value.map(option)} onChange={(all) => set(values(all))} />],
  reactLate: ["w0", (value, set) => <AsyncSelect loadOptions={late} value={option(value)} onChange={(it) => set(it.value)} />],
  select2: ["w0", (value, set) => <Select2 value={value} set={set} />],
  select2Many: [["w0"], (value, set) => <Select2 multiple value={value} set={set} />],
  choices: ["w0", (value, set) => <ChoicesSelect value={value} set={set} />],
  choicesMany: [["w0"], (value, set) => <ChoicesSelect multiple value={value} set={set} />],

  muiSlider: [20, (value, set) => <MuiSlider defaultValue={20} max={5000} onChangeCommitted={(_, it) => set(it)} />],
  muiUpright: [20, (value, set) => <MuiSlider orientation="vertical" sx={{ height: 200 }} defaultValue={20} onChangeCommitted={(_, it) => set(it)} />],
  antSlider: [20, (value, set) => <AntSlider defaultValue={20} onChangeComplete={set} />],
  antReversed: [20, (value, set) => <AntSlider reverse defaultValue={20} onChangeComplete={set} />],

  phone: ["", (value, set) => <Masked mask="+1 (999) 999-9999" set={set} />],
  day: ["", (value, set) => <Masked mask="datetime" options={{ inputFormat: "dd/mm/yyyy", clearMaskOnLostFocus: false }} set={set} />],
  code: ["", (value, set) => <Input.OTP length={4} onChange={set} />],

  rows: [ROWS, (value, set) => <Rows value={value} set={set} />],
  heldRows: [ROWS, (value, set) => <Rows value={value} set={set} constraint={{ delay: 250, tolerance: 5 }} />],

  snackbar: [
    false,
    (value, set) => (
      <>
        <button onClick={() => set(true)}>Save</button>
        <Snackbar open={value} children={<Alert severity="error">Could not save</Alert>} />
      </>
    ),
  ],
  dialog: [
    false,
    (value, set) => (
      <>
        <button onClick={() => set(true)}>Save</button>
        <Dialog open={value}>Overwrite the draft?</Dialog>
      </>
    ),
  ],
  antMessage: [null, () => <button onClick={() => message.error("Could not save")}>Save</button>],
  antForm: [
    null,
    () => (
      <Form>
        <Form.Item name="wood" label="Wood" rules={[{ required: true, message: "Name a wood" }]} children={<Input />} />
        <button>Save</button>
      </Form>
    ),
  ],
};

function App({ name }) {
  const [first, draw] = WIDGETS[name];
  const [value, set] = useState(first);
  window.state = value;
  return (
    <>
      <div id="widget" style={{ width: 400, margin: 40 }}>
        {draw(value, set)}
      </div>
      <input aria-label="Note" />
    </>
  );
}

createRoot(document.getElementById("root")).render(<App name={location.hash.slice(1)} />);
