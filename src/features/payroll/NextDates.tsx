import type { ReactElement } from 'react';
import styled from 'styled-components';
import { periodSlots } from '../../lib/calendars';
import { longDate } from '../../lib/dates';
import { fillSlots } from '../../lib/facts';
import { useData } from '../../ui/page';
import { SampleTag } from '../../ui/tags';
import { Label, Small } from '../../ui/text';
import { room } from '../../ui/tokens';
import { countdown, upcoming, type Deadline } from './schedule';
import { useToday } from './useToday';

const Pair = styled.dl`
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 1.25rem 2rem;
  padding: clamp(1.25rem, 4cqi, 2rem);
  border: 1px solid transparent;
  border-radius: var(--r-panel);

  > div {
    container-type: inline-size;
  }
  ${room.narrow} {
    grid-template-columns: minmax(0, 1fr);
  }
`;

/* Each line keeps one height whatever it holds, so nothing moves when the dates arrive. */

const Term = styled(Label)`
  display: flex;
  align-items: center;
  gap: 0.6rem;
  min-height: 1.25rem;

  @container (max-width: 17rem) {
    letter-spacing: 0.02em;
    font-size: 0.6875rem;
  }
`;

const When = styled.dd`
  margin-block: 0.4rem 0.2rem;
  color: var(--data);
  font: 400 min(2.125rem, 9cqi) / 1.2 var(--serif);
  letter-spacing: -0.024em;
`;

const Detail = styled(Small)`
  @container (max-width: 19rem) {
    min-height: 2lh;
  }
`;

function NextDate({ deadline }: { deadline: Deadline }): ReactElement {
  const words = useData('payroll');
  const calendars = useData('calendars');
  const today = useToday();
  const next = today ? upcoming(calendars, deadline, today) : undefined;

  function describe(): [when: string, detail: string] {
    if (!today) return [words[deadline].usually, words.upcoming.usualDetail];
    if (!next) return [words.upcoming.none, words.upcoming.noneDetail];
    const day = next.period[deadline];
    const slots = { ...periodSlots(next.period), when: countdown(today, day) };
    return [longDate(day), fillSlots(words.upcoming.detail, slots)];
  }
  const [when, detail] = describe();

  return (
    <div>
      <Term as="dt">
        <span>{words[deadline].label}</span>
        {next?.calendar.sample && <SampleTag />}
      </Term>
      <When>{when}</When>
      <Detail as="dd">{detail}</Detail>
    </div>
  );
}

export function NextDates(): ReactElement {
  return (
    <Pair data-ground="wash" data-pagefind-ignore="">
      <NextDate deadline="checkDate" />
      <NextDate deadline="timeDue" />
    </Pair>
  );
}
