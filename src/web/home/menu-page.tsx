import type { VNode } from "preact";
import { isSubmenu } from "../../play/presenters/title.ts";
import { link, type PageProps } from "../shell/routes.ts";
import { useMusic } from "../sound/use-music.ts";
import { Icon } from "../ui/icon.tsx";
import { Page } from "../ui/page.tsx";
import { linkTo, useTitleMenu } from "./title-menu.ts";
import "./menu.css";

/** A menu one level below the title. */
export function MenuPage({ params: { menu = "" } }: PageProps): VNode {
  const { title, items } = useTitleMenu(isSubmenu(menu) ? menu : "more");
  useMusic("meadow");
  return (
    <Page title={title} back={link("")}>
      <nav class="submenu" aria-label={title}>
        {items.map((item) => (
          <a key={item.id} class="panel" href={linkTo(item)} aria-label={item.label} aria-describedby={item.id}>
            <Icon name={item.icon} />
            <b>{item.label}</b>
            <small id={item.id}>{item.about}</small>
          </a>
        ))}
      </nav>
    </Page>
  );
}
