// Where the keyboard's focus goes when the page changes.

import { useEffect, useRef } from "preact/hooks";

/** Keeps the keyboard's place when the control that has it leaves the page. */
export function keepFocus(root: HTMLElement) {
  /** The focused element, and then all that hold it. */
  let chain: EventTarget[] = [];
  root.addEventListener("focusin", (event) => {
    chain = event.composedPath();
  });
  new MutationObserver(() => {
    const [focused] = chain;
    const isLost = focused instanceof Element && !focused.isConnected;
    if (!isLost || document.activeElement !== document.body) return;
    const nearest = chain.find((holder) => holder instanceof HTMLElement && holder.isConnected);
    if (!(nearest instanceof HTMLElement)) return;
    if (!nearest.hasAttribute("tabindex")) nearest.tabIndex = -1;
    nearest.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true });
}

/** Gives a ref for a question, which comes into view and takes the focus whenever its subject changes. */
export function useQuestion(subject: unknown) {
  const question = useRef<HTMLDivElement>(null);
  useEffect(() => {
    question.current?.scrollIntoView({ block: "center" });
    question.current?.focus();
  }, [subject]);
  return question;
}
