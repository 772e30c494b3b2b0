import { useEffect, useState, type RefObject } from 'react';

/** How long the board may show nothing before the page says so. One that arrives later still shows. */
export const BOARD_LOAD_TIMEOUT = 10_000;

const STATUSES = ['loading', 'showing', 'unavailable'] as const;

/** What frame/board.js tells the page. */
interface BoardReport {
  status: (typeof STATUSES)[number];
  height: number;
}

const isReport = (data: Partial<BoardReport> | null): data is BoardReport =>
  STATUSES.some((status) => status === data?.status) && Number.isFinite(data?.height);

/** Whether the framed board has anything to show, and how tall it is. */
export function useBoardReport(frame: RefObject<HTMLIFrameElement | null>): BoardReport {
  const [report, setReport] = useState<BoardReport>({ status: 'loading', height: 0 });
  const [isOverdue, setOverdue] = useState(false);

  useEffect(() => {
    const listen = ({ source, origin, data }: MessageEvent): void => {
      const isFromBoard = source === frame.current?.contentWindow && origin === location.origin;
      if (isFromBoard && isReport(data)) setReport(data);
    };
    const timer = setTimeout(() => setOverdue(true), BOARD_LOAD_TIMEOUT);
    addEventListener('message', listen);
    return () => {
      clearTimeout(timer);
      removeEventListener('message', listen);
    };
  }, [frame]);

  return isOverdue && report.status === 'loading' ? { ...report, status: 'unavailable' } : report;
}
