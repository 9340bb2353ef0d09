import { css } from 'lit';

export const art = css`
  .art {
    display: block;
    fill: none;
    stroke: var(--_ink);
    stroke-linecap: round;
    stroke-linejoin: round;
    forced-color-adjust: none;
  }
  .board > .art {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .beams {
    filter: drop-shadow(0 0 4px color-mix(in srgb, var(--_carrot) 70%, transparent));
  }
  .beam {
    animation: beam 0.18s ease-out;
  }
  .piece {
    transition: transform 0.14s ease-out;
  }
  .here,
  .gone {
    transition: opacity 0.3s;
  }
  .gone {
    opacity: 0;
  }
  .hop {
    animation: hop 0.22s;
  }
  .up,
  .down {
    animation: bump 0.2s;
    --_by: 0 4px;
  }
  .left,
  .right,
  .startled {
    animation: bump 0.2s;
    --_by: 4px 0;
  }
  .startled {
    animation-iteration-count: 2;
  }
  .pop {
    animation: grow 0.3s;
  }
  @keyframes beam {
    from {
      opacity: 0;
    }
  }
  @keyframes grow {
    50% {
      scale: 1.3;
    }
  }
  @keyframes hop {
    35% {
      transform: translateY(-6px) scale(0.94, 1.08);
    }
    75% {
      transform: translateY(2px) scale(1.1, 0.88);
    }
  }
  @keyframes bump {
    40% {
      translate: var(--_by);
    }
  }
`;
