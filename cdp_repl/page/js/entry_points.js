// Every function that Python, or a feature's script, calls by name. The bundle is built from here.
// A document gets a module, and what that imports, at the first call of one of its functions.

// Every document gets these at once, as they must be listening before an action.
import "./input/browser_requests.js";

import { elementAt, identify, identifyAll } from "./aria/identity.js";
import { internalsCandidates, updateInternals } from "./aria/internals.js";
import {
  classAttribute,
  contentOf,
  cssValue,
  innerText,
  isEditable,
  nameReadings,
  readEach,
  roleReadings,
  textContent,
  textReadings,
  viewportRatio,
} from "./data/assertions.js";
import { nextControl } from "./data/pager.js";
import { proposeFields, proposeItems } from "./data/proposals.js";
import { getAttribute, getHtml, getStyles, getValue, isChecked, isEnabled, isFocused, textAndUndrawnShare } from "./data/getters.js";
import { documentHtml, readableHtml } from "./data/readable_html.js";
import { divertBlobs, downloadOwnBlob, viewedFile, viewedFileType } from "./data/viewed_file.js";
import { readRows, rememberRows, startScan, watchedElements } from "./data/rows.js";
import { endScan, scanStep } from "./data/scan.js";
import { unchangedFor } from "./dom/changes.js";
import { isUnclipped } from "./dom/clipping.js";
import { addClosedRoots, countNodes, possibleHosts } from "./dom/closed_roots.js";
import {
  getDocument,
  getTitle,
  pixelRatio,
  rootElement,
  viewOrigin,
  viewPosition,
  viewportSize,
} from "./dom/document.js";
import { boxOf, frameBox, visibleBoxes } from "./dom/geometry.js";
import { elementOf, idOf, sweepIds } from "./dom/ids.js";
import { updateListeners } from "./dom/listeners.js";
import { onElement } from "./dom/on_element.js";
import { loadLazyFrame, scrollForScreenshot } from "./dom/scrolling.js";
import { holdStill, letMove } from "./dom/still.js";
import { nextFrame } from "./dom/timing.js";
import { hasVisibleProxy, visibleProxyOf } from "./dom/visibility.js";
import { checkStable, describeHit, findPressPoints, linkAround, pressOutcome, scrollWithAlignment } from "./input/actionability.js";
import { finishLoad } from "./input/browser_requests.js";
import { settledCheckedState, toggleIn } from "./input/checkboxes.js";
import { explainLostClick, hearsClick, pressedElements, redrawsByItself, stopAwaitingClick } from "./input/click_outcome.js";
import { interceptClipboard, interceptedText } from "./input/clipboard.js";
import { boxTexts } from "./input/code_boxes.js";
import { pasteInto, selectedInEditor } from "./input/code_editors.js";
import {
  closedBranch,
  enterSearch,
  hasOpened,
  customListState,
  findOption,
  forgetMarks,
  hasAppeared,
  markedLabels,
  ignoreMarks,
  knownLabels,
  leaveCustomList,
  optionAtIndex,
  scanOptions,
  seenLabels,
  unmarkedOption,
} from "./input/custom_lists.js";
import { beginDatePicker, chooseMonth, datePickerState, findDay } from "./input/date_pickers.js";
import { commitToDrag, dragBegan, dragIsSettling, dragOutcome, dropPoint, pointInPlace, watchDrag } from "./input/drag.js";
import { aimAhead, expectClick, outcomeOncePressed, sideEffectsOnceReleased } from "./input/early_answers.js";
import { describeEditor, enterProxy, leaveProxy, virtualEditorText } from "./input/editor_text.js";
import { addFilePart, blobIn, describeFiles, fileOfParts, giveFiles, newFileInput, newFileParts } from "./input/file_copies.js";
import { fileChooserRefusal, fileInputFacts, fileInputIn } from "./input/files.js";
import { describeFocus, focusControl, focusWindow } from "./input/focus.js";
import { mapThroughFrame } from "./input/frames.js";
import { beginCell, cellAndAncestors, cellState } from "./input/grid_cells.js";
import { stopInterceptor } from "./input/interceptor.js";
import { changeOnLeaving } from "./input/leaving.js";
import { collectNotices, watchNotices } from "./input/notices.js";
import { frameObstacle } from "./input/obstacles.js";
import { prepareSelection, selectOffsets, selectableText } from "./input/phrases.js";
import { outsidePoint, popupButton } from "./input/popups.js";
import { bringIntoView, scrollElement, scrollPage, waitForScrollEnd } from "./input/scroll.js";
import { chosenValues, prepareOptionClick, prepareSelect, selectOptions } from "./input/select.js";
import { collectSideEffects } from "./input/side_effects.js";
import { prepareSlider, sliderValue } from "./input/sliders.js";
import { describeField, endInput, guardInput, leaveField, prepareFill, prepareType, readFieldText, setPickerValue } from "./input/text_fields.js";
import { axeElements, axeFinish, axeRun, axeTags, axeVersion, prepareAxe } from "./inspect/axe.js";
import { computedValues, expandDeclarations, inheritsFrom, runningTransitions, skipTransitions, styleAncestors, styleRoot } from "./inspect/cascade.js";
import { describeSheets, inactiveMatches, sheetOwners } from "./inspect/conditions.js";
import { eventPath, nodeLabels } from "./inspect/event_path.js";
import { listDatabases, listRecords, listStores } from "./inspect/indexed_db.js";
import { noEffectReasons } from "./inspect/no_effect.js";
import { countSiteData, unregisterWorker, updateWorker, workerActivates } from "./inspect/site_data.js";
import { knownRole } from "./locate/by_role.js";
import { describeMatches, rolesAndNames, searchChain } from "./locate/chain.js";
import { uniqueSelector } from "./locate/css.js";
import { chainAcrossPages, chainAt, chainFor, chainOfFocus } from "./locate/generate.js";
import { anyVisible, showsText } from "./locate/wait.js";
import { countLoadingImages, documentScrolls, startTag } from "./screenshot/gaps.js";
import {
  beginPicture,
  endPicture,
  frameTile,
  isPictured,
  pictureGaps,
  pictureProgress,
  showPart,
} from "./screenshot/stage.js";
import { showsCanvas } from "./text/undrawn.js";
import { appearance, appearances, snapshot } from "./snapshot/snapshot.js";

/** @satisfies {Record<string, (...args: never[]) => unknown>} */
export const api = {
  onElement,

  // dom
  addClosedRoots,
  box: boxOf,
  countNodes,
  document: getDocument,
  elementOf,
  faceOf: visibleProxyOf,
  frameBox,
  hasVisibleFace: hasVisibleProxy,
  holdStill,
  idOf,
  isVisible: isUnclipped,
  letMove,
  nextFrame,
  sweepIds,
  pixelRatio,
  possibleHosts,
  reveal: scrollForScreenshot,
  rootElement,
  seenBoxes: visibleBoxes,
  title: getTitle,
  unchangedFor,
  updateListeners,
  viewOrigin,
  viewPosition,
  viewportSize,
  wakeFrame: loadLazyFrame,

  // aria
  elementAt,
  identify,
  identifyAll,
  internalsCandidates,
  updateInternals,

  // locate
  anyVisible,
  chainAcrossPages,
  chainAt,
  chainFor,
  chainOfFocus,
  distinctions: describeMatches,
  knownRole,
  rolesAndNames,
  searchChain,
  showsText,
  uniqueSelector,

  // snapshot
  appearance,
  appearances,
  snapshot,

  // screenshot
  beginPicture,
  countLoadingImages,
  documentScrolls,
  endPicture,
  frameTile,
  isPictured,
  pictureGaps,
  pictureProgress,
  showPart,
  startTag,

  // input
  aim: findPressPoints,
  boxTexts,
  bringIntoView,
  choose: selectOptions,
  changeOnLeaving,
  chosenValues,
  collectNotices,
  explainLostClick,
  hearsClick,
  pressedElements,
  redrawsByItself,
  stopAwaitingClick,
  beginCell,
  cellAndAncestors,
  cellState,
  beginDatePicker,
  chooseMonth,
  datePickerState,
  findDay,
  commitToDrag,
  enterSearch,
  hasOpened,
  closedBranch,
  customListState,
  forgetMarks,
  hasAppeared,
  markedLabels,
  outsidePoint,
  popupButton,
  describeEditor,
  enterProxy,
  leaveProxy,
  virtualEditorText,
  describeHit,
  dragBegan,
  dragIsSettling,
  dragOutcome,
  dropPoint,
  pointInPlace,
  endInput,
  entered: describeField,
  fieldText: readFieldText,
  fileInputFacts,
  fileInputIn,
  addFilePart,
  blobIn,
  describeFiles,
  fileOfParts,
  giveFiles,
  newFileInput,
  newFileParts,
  aimAhead,
  expectClick,
  outcomeOncePressed,
  sideEffectsOnceReleased,
  findOption,
  finishLoad,
  focus: focusControl,
  focusWindow,
  focused: describeFocus,
  frameObstacle,
  guardInput,
  holdsStill: checkStable,
  interceptClipboard,
  interceptedText,
  knownLabels,
  leaveCustomList,
  leaveField,
  linkAround,
  mayOpenChooser: fileChooserRefusal,
  optionAtIndex,
  pasteInto,
  pick: setPickerValue,
  prepareSelection,
  prepareSlider,
  pressed: pressOutcome,
  readyToChoose: prepareOptionClick,
  readyToFill: prepareFill,
  readyToSelect: prepareSelect,
  readyToType: prepareType,
  scanOptions,
  scrollAnotherWay: scrollWithAlignment,
  scrollElement,
  scrollPage,
  scrollingEnds: waitForScrollEnd,
  ignoreMarks,
  unmarkedOption,
  seenLabels,
  selectOffsets,
  selectableText,
  selectedInEditor,
  settle: collectSideEffects,
  sliderValue,
  standDown: stopInterceptor,
  stateOnceSettled: settledCheckedState,
  throughFrame: mapThroughFrame,
  toggleIn,
  watchDrag,
  watchNotices,

  // inspect
  axeElements,
  axeFinish,
  axeRun,
  axeTags,
  axeVersion,
  computedValues,
  countSiteData,
  describeSheets,
  eventPath,
  expandDeclarations,
  inactiveMatches,
  inheritsFrom,
  listDatabases,
  listRecords,
  listStores,
  nodeLabels,
  noEffectReasons,
  prepareAxe,
  runningTransitions,
  sheetOwners,
  skipTransitions,
  styleAncestors,
  styleRoot,
  unregisterWorker,
  updateWorker,
  workerActivates,

  // data
  divertBlobs,
  downloadOwnBlob,
  endScan,
  getAttribute,
  getHtml,
  getStyles,
  getValue,
  textAndUndrawnShare,
  classAttribute,
  contentOf,
  cssValue,
  innerText,
  isEditable,
  nameReadings,
  readEach,
  roleReadings,
  textContent,
  textReadings,
  showsCanvas,
  viewportRatio,
  isChecked,
  isEnabled,
  nextControl,
  isFocused,
  prose: readableHtml,
  proposeFields,
  proposeItems,
  readRows,
  rememberRows,
  scanStep,
  startScan,
  watchedElements,
  source: documentHtml,
  viewedFile,
  viewedFileType,
};
