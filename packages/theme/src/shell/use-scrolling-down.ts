import { useEffect, useState } from 'react';

/** Whether the reader's last move was down the page, and past its first lines. */
export function useScrollingDown(isWanted: boolean | undefined): boolean {
  const [isDown, setDown] = useState(false);

  useEffect(() => {
    if (!isWanted) return;
    let before = scrollY;
    function update(): void {
      setDown(scrollY > Math.max(before, 100));
      before = scrollY;
    }
    addEventListener('scroll', update);
    return () => removeEventListener('scroll', update);
  }, [isWanted]);

  return isDown;
}
