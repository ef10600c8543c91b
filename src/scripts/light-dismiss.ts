// Before iOS 18.3, a tap outside a popover leaves it open.
addEventListener('pointerup', ({ pointerType, target }) => {
  const open = document.querySelector<HTMLElement>(':popover-open');
  // A popover's own button closes it on the click that follows.
  const outside = target instanceof Element && !target.closest(':popover-open, [popovertarget]');
  if (pointerType === 'touch' && outside) open?.hidePopover();
});
