import { useLayoutEffect, useRef } from "preact/hooks";
import { submitting, withValue } from "../../base/events";
import { t } from "../../base/words";
import type { Category } from "./families";
import { type Filter, OCCASIONS } from "./filter";

type FilterBarProps = {
  categories: Category[];
  filter: Filter;
  onChange: (filter: Filter) => void;
  onSubmit: () => void;
};

export function FilterBar({ categories, filter, onChange, onSubmit }: FilterBarProps) {
  const tabs = useRef<HTMLDivElement>(null);
  // On a phone the kinds scroll sideways, and the chosen one may be out of sight.
  useLayoutEffect(() => {
    const chosen = tabs.current?.querySelector<HTMLElement>("[aria-pressed=true]");
    if (chosen) tabs.current?.scrollTo(chosen.offsetLeft - (tabs.current.clientWidth - chosen.offsetWidth) / 2, 0);
  }, [filter.category]);

  return (
    <>
      <form class="game-search" role="search" onSubmit={submitting(onSubmit)}>
        <input
          type="search"
          aria-label={t("filter.search")}
          placeholder={t("filter.search")}
          autocomplete="off"
          value={filter.query}
          onInput={withValue((query) => onChange({ ...filter, query, category: null }))}
        />
        <select
          class={filter.occasion === "any" ? "" : "in-force"}
          aria-label={t("filter.occasion")}
          value={filter.occasion}
          onChange={withValue((occasion) => onChange({ ...filter, occasion: occasion as Filter["occasion"] }))}
        >
          {Object.keys(OCCASIONS).map((occasion) => (
            <option value={occasion}>{t(`filter.occasion.${occasion}`)}</option>
          ))}
        </select>
      </form>
      <div class="categories" role="group" aria-label={t("filter.categories")} ref={tabs}>
        {[null, ...categories].map((category) => (
          <button
            type="button"
            class="flat"
            data-category={category}
            aria-pressed={category === filter.category}
            onClick={() => onChange({ ...filter, query: "", category })}
          >
            {t(`category.${category ?? "all"}`)}
          </button>
        ))}
      </div>
    </>
  );
}
