export const offerQuotation = (button: HTMLElement): void => button.focus();
