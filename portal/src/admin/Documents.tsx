import { Autocomplete, FileInput, Select, TagsInput } from "@mantine/core";
import { download, upload } from "../api/files";
import { ask, change, graphql } from "../api/graphql";
import { ActionButton, AddButton, deletion } from "../parts/actions";
import { Choose } from "../parts/choices";
import { openForm } from "../parts/Form";
import { PagedTable } from "../parts/Table";
import { TimeInput } from "../parts/TimeInput";
import { can } from "../session/session";
import { date } from "../shell/format";

const LIST = graphql(
  `query ($query: DocumentsQueryInput!) { documents(query: $query) { totalCount items { id fileName ownerName category expiresAt } } }`,
);
const DELETE = graphql(`mutation ($id: UUID!) { deleteDocument(id: $id) }`);

const REQUIRED = graphql(`{ requiredDocumentCategories }`);
const REQUIRE = graphql(
  `mutation ($command: RequiredCategoriesInput!) { setRequiredDocumentCategories(command: $command) }`,
);

async function editRequired() {
  openForm<{ categories: string[] }>({
    title: "Required categories",
    initial: { categories: await ask(REQUIRED) },
    fields: (form) => (
      <TagsInput
        label="Categories"
        description="Every vehicle should have a document of each. Press Enter after each one."
        data-autofocus
        {...form.list("categories")}
      />
    ),
    submit: (command) => change(REQUIRE, { command }),
  });
}

async function add() {
  const required = await ask(REQUIRED);
  openForm<{
    file?: File;
    ownerType: string;
    ownerId?: string;
    category: string;
    expiresAt?: string;
  }>({
    title: "Upload document",
    button: "Upload",
    initial: { ownerType: "TRANSPORTER" },
    fields: (form) => (
      <>
        <FileInput label="File" required {...form.file("file")} />
        <Select
          label="Belongs to"
          allowDeselect={false}
          data={[
            { value: "TRANSPORTER", label: "A vehicle" },
            { value: "DRIVER", label: "A driver", disabled: !can("Drivers/Read") },
          ]}
          value={form.values.ownerType}
          onChange={(type) => form.set({ ownerType: type ?? undefined, ownerId: undefined })}
        />
        {form.values.ownerType === "DRIVER" ? (
          <Choose key="driver" of="drivers" label="Driver" required {...form.choice("ownerId")} />
        ) : (
          <Choose of="vehicles" label="Vehicle" required {...form.choice("ownerId")} />
        )}
        <Autocomplete
          label="Category"
          placeholder="Insurance"
          required
          data={required}
          {...form.choice("category")}
          value={form.values.category ?? ""}
        />
        <TimeInput day label="Expires" {...form.choice("expiresAt")} />
      </>
    ),
    submit: ({ file, ...details }) => upload("documents", file, details),
  });
}

export const Documents = () => (
  <PagedTable
    label="Documents"
    empty="Keep licences and insurance here, and be told before they expire."
    document={LIST}
    buttons={
      <>
        <ActionButton label="Required categories" needs="Documents/Edit" run={editRequired} />
        <AddButton label="Upload document" needs="Documents/Write" run={add} />
      </>
    }
    columns={{
      File: (row) => row.fileName,
      "Belongs to": (row) => row.ownerName,
      Category: (row) => row.category,
      Expires: (row) => date(row.expiresAt),
    }}
    actions={({ id, fileName }) => [
      { label: "Download", run: () => download(`documents/${id}`, {}, fileName) },
      deletion(
        fileName,
        "This cannot be undone.",
        () => change(DELETE, { id }),
        "Documents/Delete",
      ),
    ]}
  />
);
