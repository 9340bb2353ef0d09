import { css } from 'lit';

export const menuStyles = css`
  .cleared {
    width: 280px;
    animation: beam 0.25s 0.25s backwards;
  }
  .art.route {
    position: static;
    width: auto;
    height: 24cqh;
    border-radius: 8px;
    background: var(--_ground);
  }
  .vignette {
    width: 100%;
    max-height: 26cqh;
    border-radius: 12px;
    background: linear-gradient(var(--_sky), var(--_horizon) 78%, var(--_ground) 0);
  }
  .tale {
    min-height: 4.2em;
  }
`;
